<script lang="ts">
  import Layers from "@lucide/svelte/icons/layers";
  import SearchX from "@lucide/svelte/icons/search-x";
  import { tick, untrack } from "svelte";
  import { filters } from "@/state/filters.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import { selection } from "@/state/selection.svelte";
  import Button from "@/ui/Button.svelte";
  import ContextMenu from "@/ui/ContextMenu.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import { hasMod, shortcuts } from "@/ui/keys";
  import { duplicate, menuFor, remove } from "./actions";
  import CardTile from "./CardTile.svelte";
  import DeckSection from "./DeckSection.svelte";
  import { HEADING, indexesBetween, layOut, moved, placeOf, type Spot } from "./grid-layout";
  import { focusTile, tileSize } from "./tiles";
  import { openCard } from "./view.svelte";

  const [MARGIN, AHEAD] = [16, 500];

  let scroller = $state<HTMLElement>();
  let scrollTop = $state(0);
  let width = $state(0);
  let height = $state(0);
  /** The card that the keys start from, and the one that Shift selects from. */
  let current = $state("");
  let anchor = "";

  const open = $derived(route.get("card"));
  const byDeck = $derived(Map.groupBy(filters.cards, (card) => card.deck));
  const groups = $derived(
    game.decks
      .filter(
        ({ name }) =>
          byDeck.has(name) ||
          !filters.isActive ||
          (name === filters.deck.value && !game.cards.some((card) => card.deck === name)),
      )
      .map((deck) => ({ deck, cards: byDeck.get(deck.name) ?? [] })),
  );
  const sizes = $derived(
    groups.map(({ deck, cards }) => tileSize(deck, cards, width - 2 * MARGIN)),
  );
  const blocks = $derived(layOut(sizes, width - 2 * MARGIN));
  const keys = $derived(groups.flatMap(({ cards }) => cards.map(({ key }) => key)));
  const tabStop = $derived(keys.includes(current) ? current : (keys[0] ?? ""));
  const tabSpot = $derived(spotOf(tabStop));

  function spotOf(key: string): Spot | null {
    const block = groups.findIndex(({ deck }) => deck.name === game.card(key)?.deck);
    const index = groups[block]?.cards.findIndex((card) => card.key === key) ?? -1;
    return index < 0 ? null : { block, index };
  }

  function tilesOf(at: number, ahead: number) {
    const [block, cards = []] = [blocks[at], groups[at]?.cards];
    if (!block) return [];
    const indexes = new Set(indexesBetween(block, scrollTop - ahead, scrollTop + height + ahead));
    // The focus must not be scrolled out of existence.
    if (ahead && tabSpot?.block === at) indexes.add(tabSpot.index);
    return [...indexes]
      .sort((a, b) => a - b)
      .flatMap((index) =>
        cards[index] ? { card: cards[index], index, ...placeOf(block, index) } : [],
      );
  }

  function reveal(key: string) {
    const spot = spotOf(key);
    const block = spot && blocks[spot.block];
    if (!spot || !block || !scroller) return;
    const top = block.top + placeOf(block, spot.index).y;
    scrollTop = scroller.scrollTop = Math.min(
      top,
      Math.max(scroller.scrollTop, top + HEADING + block.rowHeight - height),
    );
  }

  $effect(() =>
    game.setVisible(
      [open, ...groups.flatMap((_, at) => tilesOf(at, 0).map(({ card }) => card.key))].filter(
        Boolean,
      ),
    ),
  );

  // The panel narrows the grid, which moves the card that it was opened for.
  $effect(() => {
    if (open) current = open;
    if (open) untrack(() => selection.has(open) || selection.set([open]));
    // On arriving, the decks have their heights only after this.
    if (width) void tick().then(() => reveal(open || current));
  });

  function pick(key: string, event: MouseEvent | KeyboardEvent) {
    current = key;
    const ends = [keys.indexOf(anchor), keys.indexOf(key)].sort((a, b) => a - b) as [
      number,
      number,
    ];
    if (event.shiftKey && ends[0] >= 0) return selection.set(keys.slice(ends[0], ends[1] + 1));
    anchor = key;
    if (hasMod(event)) return event.type === "click" && selection.toggle(key);
    selection.set([key]);
    if (open || event.type === "click") openCard(key);
  }

  const edit = (key: string) => openCard(key, "*");

  async function removeAndStay() {
    const next = keys
      .slice(keys.indexOf(tabStop))
      .find((key) => !meant.some((card) => card.key === key));
    await remove(meant);
    current = next ?? keys.at(-1) ?? "";
    await tick();
    focusTile(tabStop);
  }

  const meant = $derived(
    selection.has(tabStop)
      ? selection.cards.filter(({ key }) => keys.includes(key))
      : [game.card(tabStop) ?? []].flat(),
  );
  const commands = shortcuts({
    Enter: () => edit(tabStop),
    " ": () => selection.toggle(tabStop),
    "Mod+A": () => selection.set(keys),
    "Mod+D": () => duplicate(meant),
    Delete: removeAndStay,
    Backspace: removeAndStay,
    Escape: () => (open ? openCard(null) : selection.clear()),
  });

  async function onkeydown(event: KeyboardEvent) {
    const spot = tabSpot && !event.altKey && moved(blocks, tabSpot, event.key);
    const key = spot && groups[spot.block]?.cards[spot.index]?.key;
    if (!key) return commands(event);
    event.preventDefault();
    anchor ||= tabStop;
    pick(key, event);
    reveal(key);
    await tick();
    focusTile(key);
  }
</script>

{#if !game.decks.length}
  <EmptyState icon={Layers} title="This game has no decks yet" />
{:else if !groups.length}
  <EmptyState icon={SearchX} title="No card matches" text="Try other words, or fewer filters.">
    <Button onclick={filters.clear}>Show all cards</Button>
  </EmptyState>
{:else}
  <div
    class="scroller"
    bind:this={scroller}
    bind:clientWidth={width}
    bind:clientHeight={height}
    onscroll={() => (scrollTop = scroller?.scrollTop ?? 0)}
    style:padding-inline="{MARGIN}px"
    {@attach () => void (scrollTop = 0)}
  >
    {#each groups as { deck, cards }, at (deck.name)}
      <DeckSection {deck} {cards} height={blocks[at]?.height ?? 0}>
        <ContextMenu entries={menuFor(meant)}>
          <div
            role="listbox"
            aria-label={deck.name}
            aria-multiselectable="true"
            tabindex="-1"
            {onkeydown}
          >
            {#each width ? tilesOf(at, AHEAD) : [] as { card, index, x, y } (card.key)}
              <CardTile
                {card}
                {deck}
                scale={sizes[at]?.scale ?? 1}
                style="left: {x}px; top: {y}px; width: {blocks[at]?.width}px"
                aria-posinset={index + 1}
                aria-setsize={cards.length}
                tabindex={card.key === tabStop ? 0 : -1}
                onclick={(event) =>
                  event.detail > 1 && open && !hasMod(event) ? edit(open) : pick(card.key, event)}
                onfocus={() => (current = card.key)}
                oncontextmenu={() => (
                  (current = card.key),
                  selection.has(card.key) || selection.set([card.key])
                )}
              />
            {/each}
          </div>
        </ContextMenu>
      </DeckSection>
    {/each}
  </div>
{/if}

<style>
  .scroller {
    flex: 1;
    overflow: hidden scroll;
    padding-bottom: 64px;
    overflow-anchor: none;
  }
  [role="listbox"] {
    position: relative;
    outline: none;
  }
</style>
