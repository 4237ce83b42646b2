<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { CardState } from "@/protocol";
  import { filters } from "@/state/filters.svelte";
  import Button from "@/ui/Button.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { naturally } from "@/ui/words";
  import { termsOf } from "./filtering";
  import { folded, searched } from "./search";

  const [FEW, MOST_LISTED] = [12, 100];

  let { field, label, cards }: { field: string; label: string; cards: CardState[] } = $props();

  let query = $state("");
  const chosen = $derived(filters.where[field] ?? []);
  const holders = $derived(
    Map.groupBy(
      cards.flatMap((card) => [...new Set(termsOf(card, field))]),
      (term) => term,
    ),
  );
  const terms = $derived([...new Set([...holders.keys(), ...chosen])].sort(naturally));

  const toggle = (term: string) =>
    filters.setWhere(
      field,
      chosen.includes(term) ? chosen.filter((each) => each !== term) : [...chosen, term],
    );
</script>

<div class="filter" role="group" aria-label={label}>
  <div class="row">
    <h3 class="clipped">{label}</h3>
    <span class="spacer quiet">{chosen.length ? "is one of" : "is filled in"}</span>
    <Button
      size="small"
      icon={X}
      aria-label="Stop filtering by {label}"
      onclick={() => filters.setWhere(field, null)}
    />
  </div>
  {#if terms.length > FEW}<TextInput
      bind:value={query}
      placeholder="Find a value"
      aria-label="Find a value"
    />{/if}
  <div class="terms">
    {#each searched(terms, query, folded).slice(0, MOST_LISTED) as term (term)}
      <label class="option">
        <input type="checkbox" checked={chosen.includes(term)} onchange={() => toggle(term)} />
        <span class="clipped spacer">{term || "Empty"}</span><span class="quiet small">
          {holders.get(term)?.length ?? 0}
        </span>
      </label>
    {/each}
  </div>
</div>

<style>
  .filter {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding-bottom: 8px;
    border-bottom: 1px solid var(--line-strong);
  }
  .terms {
    max-height: 182px;
    margin: 0 -8px;
    overflow: auto;
  }
  label:hover {
    background: var(--hover);
  }
</style>
