<script lang="ts">
  import { copiesIn } from "@/game/counts";
  import type { CardState } from "@/protocol";
  import { filters } from "@/state/filters.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import { selection } from "@/state/selection.svelte";
  import Field from "@/ui/Field.svelte";
  import Select from "@/ui/Select.svelte";
  import type { Choice } from "@/ui/types";
  import type { Order, Scope } from "./order.svelte";
  import Ticks from "./Ticks.svelte";

  let { order }: { order: Order } = $props();

  const names = $derived(game.decks.map(({ name }) => name));
  const some = (cards: CardState[], isOffered: boolean) =>
    isOffered ? { detail: `${copiesIn(cards)}` } : { detail: "none", disabled: true };
  const choices = $derived<Choice<Scope>[]>([
    { value: "all", label: "All cards" },
    { value: "decks", label: "Some decks", disabled: names.length < 2 },
    { value: "filtered", label: "The filtered cards", ...some(filters.cards, filters.isActive) },
    {
      value: "selected",
      label: "The selected cards",
      ...some(selection.cards, selection.cards.length > 0),
    },
    { value: "changed", label: "Changed since the last printing" },
  ]);
  const isPicked = $derived(order.scope === "filtered" || order.scope === "selected");
</script>

<Field label="Cards">
  {#snippet actions()}
    {#if isPicked}<a class="small" href={route.href("cards")}>Choose others</a>{/if}
  {/snippet}
  {#snippet children(id)}
    <Select
      {id}
      value={order.scope}
      choices={choices.filter(({ value }) => order.scopes.includes(value))}
      onchange={(cards) => route.set({ cards, decks: cards === "decks" ? names[0] : null })}
    />
  {/snippet}
</Field>
{#if order.scope === "decks"}
  <Ticks label="Decks" {names} ticked={order.decks} onchange={(decks) => route.set({ decks })} />
{/if}
