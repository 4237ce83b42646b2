<!-- @component The search and the filters, for a toolbar. What they leave is `filters.cards`. -->
<script lang="ts">
  import { filters } from "@/state/filters.svelte";
  import { game } from "@/state/game.svelte";
  import { shortcuts } from "@/ui/keys";
  import SearchInput from "@/ui/SearchInput.svelte";
  import Select from "@/ui/Select.svelte";
  import FilterPopover from "./FilterPopover.svelte";

  let search = $state<HTMLInputElement>();
  const decks = $derived([
    { value: "", label: "All decks" },
    ...game.decks.map(({ name }) => ({ value: name, label: name })),
  ]);
</script>

<svelte:window onkeydown={shortcuts({ "/": () => search?.select() })} />

<div class="row" role="search">
  <div class="search">
    <SearchInput
      type="search"
      label="Search cards"
      bind:value={filters.query.value}
      bind:element={search}
    />
  </div>
  {#if game.decks.length > 1 || filters.deck.value}<Select
      compact
      label="Deck"
      choices={decks}
      bind:value={filters.deck.value}
    />{/if}
  <FilterPopover />
</div>

<style>
  .search {
    flex: 0 1 220px;
    width: 220px;
    min-width: 110px;
  }
</style>
