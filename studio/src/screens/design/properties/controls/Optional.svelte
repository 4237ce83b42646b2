<!-- @component An effect that is off until it is added. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { tick, type Snippet } from "svelte";
  import Button from "@/ui/Button.svelte";
  import type { Property } from "../property.svelte";

  interface Props {
    property: Property;
    /** What it starts as. */
    first: string;
    lead: Snippet;
    children?: Snippet;
  }
  let { property, first, lead, children }: Props = $props();

  let holder = $state<HTMLElement>();
  const what = $derived(property.label.toLowerCase());

  function save(code: string) {
    property.save(code);
    void tick().then(() => holder?.querySelector<HTMLElement>("button, input")?.focus());
  }
</script>

<div class="prop-stack" bind:this={holder}>
  {#if property.code}
    <div class="prop-tight">
      <div class="prop-stack spacer">{@render lead()}</div>
      <Button size="small" icon={Minus} label="Remove {what}" onclick={() => save("")} />
    </div>
    {@render children?.()}
  {:else}
    <button class="input quiet" aria-label="Add {what}" onclick={() => save(first)}>
      <Plus />{property.isMixed ? "Mixed" : "Add"}
    </button>
  {/if}
</div>
