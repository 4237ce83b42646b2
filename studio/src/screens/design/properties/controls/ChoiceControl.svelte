<script lang="ts">
  import Segmented from "@/ui/Segmented.svelte";
  import Select from "@/ui/Select.svelte";
  import type { Property } from "../property.svelte";
  import { choiceOf, PICTURED } from "./choices";

  const ROOM_FOR_LETTERS = 17;
  const SIDES: Record<string, string> = { start: "left", end: "right" };

  let { property }: { property: Property } = $props();

  const { name, label, kind, value, usual, isMixed } = $derived(property);
  const shown = $derived(isMixed ? "" : value || usual);
  const pictured = $derived(
    PICTURED.find((row) => row.every((choice) => kind.choices.includes(choice.value))),
  );
  const choices = $derived(
    [...(usual || isMixed ? [] : [""]), ...kind.choices].map((each) => choiceOf(name, each)),
  );
  const onchange = (choice: string) => property.save(choice);
</script>

{#if pictured}
  <Segmented {label} iconsOnly choices={pictured} value={SIDES[shown] ?? shown} {onchange} />
{:else if choices.map((choice) => choice.label).join("").length <= ROOM_FOR_LETTERS}
  <Segmented {label} {choices} value={shown} {onchange} />
{:else}
  <Select
    {label}
    {choices}
    {value}
    placeholder={isMixed ? "Mixed" : choiceOf(name, usual).label}
    {onchange}
  />
{/if}
