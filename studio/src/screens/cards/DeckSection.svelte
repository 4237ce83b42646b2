<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { Snippet } from "svelte";
  import { copiesIn, piecesIn } from "@/game/counts";
  import type { CardState, DeckState } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import { sizeInMm } from "@/ui/words";
  import { addCard } from "./actions";
  import { GAP, HEADING, PADDING } from "./grid-layout";

  interface Props {
    deck: DeckState;
    cards: CardState[];
    height: number;
    children: Snippet;
  }
  let { deck, cards, height, children }: Props = $props();

  const isLocked = $derived(cards.length > 0 && cards.every((card) => card.locked));

  const printed = $derived(cards.filter(({ copies }) => copies > 0).length);
  const facts = $derived([
    piecesIn(cards, [deck]),
    copiesIn(cards) !== printed && `${printed.toLocaleString("en")} different`,
    sizeInMm(deck),
  ]);
</script>

<section style:height="{height}px">
  <div class="row heading" style:height="{HEADING}px" style:padding-inline="{PADDING}px">
    <h2 class="clipped" dir="auto">{deck.name}</h2>
    <p class="clipped spacer quiet">{facts.filter(Boolean).join(" · ")}</p>
    {#if cards.length && !isLocked}
      <Button icon={Plus} onclick={() => addCard(deck.name)}>
        Add a {deck.kind}<span class="unseen">&nbsp;to {deck.name}</span>
      </Button>
    {/if}
  </div>
  {#if cards.length}
    {@render children()}
  {:else}
    <div
      class="empty"
      style:height="{height - HEADING - GAP - PADDING}px"
      style:margin-inline="{PADDING}px"
    >
      <p class="quiet">This deck is empty.</p>
      <Button kind="primary" icon={Plus} onclick={() => addCard(deck.name)}>
        Add a {deck.kind}<span class="unseen">&nbsp;to {deck.name}</span>
      </Button>
    </div>
  {/if}
</section>

<style>
  .heading {
    position: sticky;
    z-index: 1;
    top: 0;
    gap: 12px;
    background: var(--table);
  }
  h2 {
    font-size: var(--text-large);
  }
  h2::first-letter {
    text-transform: uppercase;
  }
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 10px;
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius-large);
  }
</style>
