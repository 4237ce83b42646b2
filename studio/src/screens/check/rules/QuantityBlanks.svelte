<script lang="ts">
  import Select from "@/ui/Select.svelte";
  import type { Choice } from "@/ui/types";
  import AmountBlank from "./AmountBlank.svelte";
  import Blank from "./Blank.svelte";
  import type { Amounts } from "./sentences";

  let {
    quantity = $bindable(),
    label,
    percent = false,
  }: { quantity: Amounts; label: string; percent?: boolean } = $props();

  const BOUNDS: Choice<Amounts["bound"]>[] = [
    { value: "exactly", label: "exactly" },
    { value: "at-least", label: "at least" },
    { value: "at-most", label: "at most" },
    { value: "between", label: "between" },
  ];
</script>

{#snippet blank(key: "amount" | "upper", name: string)}
  {#if percent}<Blank bind:value={quantity[key]} label={name} unit="%" />{:else}<AmountBlank
      bind:value={quantity[key]}
      label={name}
    />{/if}
{/snippet}

<Select compact label="{label}: bound" choices={BOUNDS} bind:value={quantity.bound} />
{@render blank("amount", label)}
{#if quantity.bound === "between"}<span>and</span>{@render blank("upper", `${label}: most`)}{/if}
