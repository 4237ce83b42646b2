<script lang="ts">
  import { piecesIn } from "@/game/counts";
  import FilterBar from "@/game/FilterBar.svelte";
  import { filters } from "@/state/filters.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import DeckCharts from "./DeckCharts.svelte";

  const left = $derived(new Set(filters.cards));
  const decks = $derived(game.decks.filter(({ name }) => [name, ""].includes(filters.deck.value)));
</script>

<div class="toolbar">
  <FilterBar />
  <span class="spacer clipped quiet" role="status">
    {filters.isActive
      ? `The filters leave ${piecesIn(filters.cards, game.decks)}`
      : "Click a bar to filter the cards by it"}
  </span>
  {#if filters.isActive}
    <Button kind="ghost" onclick={filters.clear}>Clear the filters</Button>
    <Button onclick={() => route.go("cards", { card: null })}>Show these cards</Button>
  {/if}
</div>
<div class="decks">
  {#each decks as deck (deck.name)}
    <DeckCharts {deck} {left} />
  {:else}
    <p class="quiet">There are no cards to chart yet.</p>
  {/each}
</div>

<style>
  .decks {
    display: flex;
    flex-direction: column;
    gap: 28px;
    padding: 20px 20px 48px;
    overflow-y: auto;
  }
  [role="status"] {
    text-align: end;
  }
</style>
