<script lang="ts">
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import { filters } from "@/state/filters.svelte";
  import { game } from "@/state/game.svelte";
  import Badge from "@/ui/Badge.svelte";
  import Button from "@/ui/Button.svelte";
  import Field from "@/ui/Field.svelte";
  import Popover from "@/ui/Popover.svelte";
  import Select from "@/ui/Select.svelte";
  import FieldFilter from "./FieldFilter.svelte";

  const decks = $derived(
    game.decks.filter(({ name }) => !filters.deck.value || name === filters.deck.value),
  );
  const cards = $derived(game.cards.filter((card) => decks.some(({ name }) => name === card.deck)));
  const labels = $derived(
    new Map(decks.flatMap((deck) => deck.fields.map(({ key, label }) => [key, label]))),
  );
  const others = $derived(
    [...labels.keys()]
      .filter((key) => !Object.hasOwn(filters.where, key))
      .map((key) => ({ value: key, label: labelOf(key) })),
  );
  const codes = $derived(
    [...new Set(game.findings.filter(({ cards }) => cards.length).map(({ code }) => code))].sort(),
  );
  const findings = $derived([
    { value: "", label: "With or without" },
    { value: "any", label: "With any finding" },
    { value: "error", label: "With an error" },
    ...codes.map((code) => ({ value: code, label: code })),
  ]);
  const count = $derived(
    Object.keys(filters.where).length + Number(Boolean(filters.finding.value)),
  );

  const labelOf = (key: string) => labels.get(key) ?? key;
</script>

<Popover label="Filters" width={300}>
  {#snippet trigger(props)}
    <Button {...props} icon={ListFilter}>
      Filter{#if count}<Badge tone="note">{count}</Badge>{/if}
    </Button>
  {/snippet}
  {#each Object.keys(filters.where) as field (field)}
    <FieldFilter {field} label={labelOf(field)} {cards} />
  {/each}
  <Field label={Object.keys(filters.where).length ? "And by the field" : "By the field"}>
    {#snippet children(id)}<Select
        {id}
        choices={others}
        bind:value={() => "", (key) => filters.setWhere(key, [])}
      />{/snippet}
  </Field>
  <Field label="Findings">
    {#snippet children(id)}<Select
        {id}
        choices={findings}
        bind:value={filters.finding.value}
      />{/snippet}
  </Field>
  {#if filters.isActive}<Button onclick={filters.clear}>Show all cards</Button>{/if}
</Popover>
