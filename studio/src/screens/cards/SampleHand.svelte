<script lang="ts">
  import SearchX from "@lucide/svelte/icons/search-x";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import { untrack } from "svelte";
  import CardFace from "@/game/CardFace.svelte";
  import { piecesIn } from "@/game/counts";
  import { filters } from "@/state/filters.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import NumberInput from "@/ui/NumberInput.svelte";
  import { listed } from "@/ui/words";
  import { drawPile, refilled } from "./dealing";
  import { guides, openCard } from "./view.svelte";

  const MOST_CARDS = 30;
  const id = $props.id();
  const sizeParam = route.param("hand", "7");

  let hand = $state.raw<string[]>([]);
  let width = $state(0);
  let height = $state(0);

  const size = $derived(
    Math.min(MOST_CARDS, Math.max(1, Math.round(Number(sizeParam.value)) || 1)),
  );
  const pile = $derived(drawPile(filters.cards, game.decks));
  const cards = $derived(hand.flatMap((key) => game.card(key) ?? []));
  const decks = $derived(game.decks.filter(({ name }) => pile.some((card) => card.deck === name)));
  const [wide, high] = $derived(
    (["width", "height"] as const).map((side) =>
      Math.max(1, ...decks.map((deck) => deck[side])),
    ) as [number, number],
  );
  const scale = $derived(
    Math.min(4.4, (height * 0.66) / high, width / (wide * Math.min(3.4, cards.length + 0.5))),
  );
  /** The outer cards lean out by up to a third of their height. */
  const step = $derived(
    Math.min(
      wide * scale * 0.86,
      (width - (wide + high * 0.62) * scale) / Math.max(1, cards.length - 1),
    ),
  );
  const turn = $derived(Math.min(3.5, 22 / cards.length));

  $effect(() => {
    hand = refilled(
      untrack(() => hand),
      pile,
      size,
    );
  });
  $effect(() => game.setVisible(hand));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const item = event.currentTarget.parentElement;
    const next = { ArrowLeft: item?.previousElementSibling, ArrowRight: item?.nextElementSibling }[
      event.key
    ];
    next?.querySelector("button")?.focus();
  }
</script>

{#if pile.length}
  <ul aria-label="Sample hand" bind:clientWidth={width} bind:clientHeight={height}>
    {#each width ? cards : [] as card, index (index)}
      {const offset = $derived(index - (cards.length - 1) / 2)}
      {const deck = $derived(game.deck(card.deck))}
      <li
        style:--x="{offset * step}px"
        style:--y="{(Math.abs(offset * step) * Math.abs(offset * turn)) / 115}px"
        style:--turn="{offset * turn}deg"
      >
        <button
          data-picture-for={card.key}
          aria-label={card.title}
          aria-describedby="{id}-{index}"
          onclick={() => openCard(card.key)}
          {onkeydown}
        >
          {#if deck}<CardFace
              {deck}
              {scale}
              name={game.face(card.key)?.front}
              alt=""
              guides={Boolean(guides.value)}
            />{/if}
        </button>
        <p id="{id}-{index}" hidden>{card.search}</p>
      </li>
    {/each}
  </ul>
  <div class="row deal">
    <div class="size">
      <NumberInput
        aria-label="Cards in the hand"
        unit="cards"
        whole
        min={1}
        max={MOST_CARDS}
        bind:value={() => size, (now) => (sizeParam.value = String(now))}
      />
    </div>
    <p class="clipped quiet">
      from {piecesIn(pile, decks)} of {listed(decks.map(({ name }) => name))}
    </p>
    <Button kind="primary" icon={Shuffle} onclick={() => void (hand = refilled([], pile, size))}>
      Deal again
    </Button>
  </div>
{:else}
  <EmptyState
    icon={SearchX}
    title="There is nothing to deal"
    text="A hand comes from the cards that the filters leave."
  >
    {#if filters.isActive}<Button onclick={filters.clear}>Show all cards</Button>{/if}
  </EmptyState>
{/if}

<style>
  ul {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    min-height: 0;
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }
  li {
    grid-area: 1 / 1;
    rotate: var(--turn);
    translate: var(--x) var(--y);
    transition:
      rotate var(--quick),
      scale var(--quick);
  }
  li:is(:hover, :has(:focus-visible)) {
    z-index: 1;
    rotate: 0deg;
    scale: 1.1;
  }
  button {
    display: block;
    border-radius: var(--radius-large);
    outline-offset: 3px;
  }
  .deal {
    justify-content: center;
    gap: 12px;
    padding: 0 16px 24px;
  }
  .size {
    flex: none;
    width: 84px;
  }
</style>
