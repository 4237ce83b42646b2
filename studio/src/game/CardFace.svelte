<!-- @component One side of a card, in its deck's shape. The picture always has its bleed, and this is a window on it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { DeckState } from "@/protocol";
  import { faceAddress, outlineOf, previewAddress } from "./faces";
  import Picture from "./Picture.svelte";

  interface Props {
    deck: DeckState;
    /** A picture's name, from `game.face(key)` or a drawing. Without one, a blank card stands in. */
    name: string | null | undefined;
    alt: string;
    /** Pixels to the millimetre. */
    scale: number;
    /** Shows the bleed, the cut and the safe zone. The face is then larger by its bleed. */
    guides?: boolean;
    urgent?: boolean;
    /** It is a card of no open game, such as a design's sample. */
    preview?: boolean;

    /** Laid over the card, where `var(--mm)` is a millimetre. */
    children?: Snippet;
  }
  let {
    deck,
    name,
    alt,
    scale,
    guides = false,
    urgent,
    preview,

    children,
  }: Props = $props();
  const addressOf = $derived(preview ? previewAddress : faceAddress);
</script>

<div
  class={["face", deck.shape, { guides, lying: deck.width > deck.height }]}
  style:--mm="{scale}px"
  style:--bleed="{deck.bleed * scale}px"
  style:width="{deck.width * scale}px"
  style:height="{deck.height * scale}px"
>
  <div class="window">
    <div class="sheet">
      <Picture address={name && addressOf(name, scale)} {alt} {urgent} />
    </div>
  </div>
  {#if guides}
    <svg viewBox="0 0 {deck.width} {deck.height}" aria-hidden="true">
      <path d={outlineOf(deck, 0)} stroke="var(--trim-guide)" />
      <path d={outlineOf(deck, deck.safe)} stroke="var(--safe-guide)" stroke-dasharray="4 3" />
    </svg>
  {/if}
  {@render children?.()}
</div>

<style>
  .face {
    position: relative;
    flex: none;
    border-radius: calc(3 * var(--mm));
  }
  .round {
    border-radius: 50%;
  }
  .window {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    background: var(--raised);
    box-shadow: var(--shadow-card);
    filter: var(--vision, none);
  }
  .sheet {
    position: absolute;
    inset: calc(-1 * var(--bleed));
  }
  .hex:not(.guides) {
    border-radius: 0;
    filter: drop-shadow(0 1px 2px var(--scrim));
  }
  .hex:not(.guides) .window {
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }
  .hex.lying:not(.guides) .window {
    clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
  }
  .guides {
    margin: var(--bleed);
  }
  .guides .window {
    inset: calc(-1 * var(--bleed));
    border-radius: 0;
  }
  .guides .sheet {
    inset: 0;
  }
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
</style>
