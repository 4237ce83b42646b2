<script lang="ts">
  import { folded, searched } from "@/game/search";
  import { roving } from "@/pickers/roving";
  import { game } from "@/state/game.svelte";
  import SearchInput from "@/ui/SearchInput.svelte";
  import { codeOf } from "../bindings/templates";
  import type { Property } from "../property.svelte";
  import Chooser from "./Chooser.svelte";

  const MOST_SHOWN = 100;

  let { property }: { property: Property } = $props();

  let open = $state(false);
  let query = $state("");
  const found = $derived(
    searched(game.cards, query, ({ title, deck }) => folded(`${title} ${deck}`)),
  );

  function pick({ id, deck }: { id: string; deck: string }) {
    const isShared = game.cards.some((card) => card.id === id && card.deck !== deck);
    property.save(codeOf(isShared ? `${deck}/${id}` : id));
    open = false;
  }
</script>

<Chooser {property} text={property.value} usual="Choose…" bind:open>
  <SearchInput label="Search cards" bind:value={query} />
  <div class="prop-list" role="group" aria-label="Cards" {@attach roving}>
    {#each found.slice(0, MOST_SHOWN) as card (card.key)}
      <button class="option" aria-current={card.id === property.value} onclick={() => pick(card)}>
        <span class="clipped spacer">{card.title}</span><span class="quiet">{card.deck}</span>
      </button>
    {:else}
      <p class="quiet option">No card is called that.</p>
    {/each}
  </div>
</Chooser>
