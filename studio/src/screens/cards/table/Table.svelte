<!-- @component The table shows one deck at a time, as a workbook shows one sheet. -->
<script lang="ts">
  import { filters } from "@/state/filters.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import { selection } from "@/state/selection.svelte";
  import CardTable from "./CardTable.svelte";

  const first = selection.cards[0]?.deck ?? filters.cards[0]?.deck;
  const wanted = $derived([
    filters.deck.value,
    game.card(route.get("card"))?.deck,
    route.get("tab"),
    first,
  ]);
  const deck = $derived(wanted.flatMap((name) => game.deck(name ?? "") ?? [])[0] ?? game.decks[0]);

  const show = (name: string) =>
    route.set({ tab: name, deck: filters.deck.value ? name : null, card: null, sort: null });
</script>

{#each deck ? [deck] : [] as shown (shown.name)}<CardTable deck={shown} {show} />{/each}
