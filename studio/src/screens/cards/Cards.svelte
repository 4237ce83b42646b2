<script lang="ts">
  import Hand from "@lucide/svelte/icons/hand";
  import LayoutGrid from "@lucide/svelte/icons/layout-grid";
  import Sheet from "@lucide/svelte/icons/sheet";
  import { MediaQuery } from "svelte/reactivity";
  import { copiesIn, piecesIn } from "@/game/counts";
  import FilterBar from "@/game/FilterBar.svelte";
  import VisionFilter from "@/game/VisionFilter.svelte";
  import AddDeckButton from "@/growing/AddDeckButton.svelte";
  import { filters } from "@/state/filters.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import type { Choice } from "@/ui/types";
  import CardGrid from "./CardGrid.svelte";
  import CardPanel from "./CardPanel.svelte";
  import SampleHand from "./SampleHand.svelte";
  import SelectionBar from "./SelectionBar.svelte";
  import UnprintedNote from "./UnprintedNote.svelte";
  import { view, vision } from "./view.svelte";
  import ViewOptions from "./ViewOptions.svelte";

  const VIEWS: Choice<typeof view.value>[] = [
    { value: "grid", label: "Grid", icon: LayoutGrid },
    { value: "table", label: "Table", icon: Sheet },
    { value: "hand", label: "Hand", icon: Hand },
  ];

  const wide = new MediaQuery("min-width: 1200px");
  const card = $derived(game.card(route.get("card")));
  const deck = $derived(card && game.deck(card.deck));
</script>

<div class="toolbar">
  <Segmented label="View" choices={VIEWS} bind:value={view.value} />
  <FilterBar />
  <p class="clipped spacer quiet" role="status" aria-label="Cards shown">
    {filters.isActive ? `${copiesIn(filters.cards).toLocaleString("en")} of ` : ""}{piecesIn(
      game.cards,
      game.decks,
    )}
  </p>
  {#if view.value === "grid"}<AddDeckButton hasWords={wide.current} />{/if}
  <ViewOptions />
</div>

<VisionFilter name={vision.value}>
  <div class="body">
    <div class="view">
      <div class="view">
        {#if view.value === "hand"}<SampleHand />{:else if view.value === "table"}
          {#await import("./table/Table.svelte") then { default: Table }}<Table />{/await}
        {:else}<CardGrid /><SelectionBar />{/if}
      </div>
      <UnprintedNote />
    </div>
    {#if card && deck}<CardPanel {card} {deck} />{/if}
  </div>
</VisionFilter>

<style>
  .body {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .view {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  p {
    margin-left: 4px;
  }
</style>
