<script lang="ts">
  import type { Snippet } from "svelte";
  import CardFace from "@/game/CardFace.svelte";
  import { worstFirst } from "@/game/counts";
  import { scaleToFit } from "@/game/faces";
  import FaultOutlines from "@/game/FaultOutlines.svelte";
  import FindingItem from "@/game/FindingItem.svelte";
  import type { CardState, DeckState, DraftValue } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { liveDrawing } from "../drawing.svelte";
  import { guides, sides } from "../view.svelte";

  const [MARGIN, LARGEST] = [14, 6];

  interface Props {
    card: CardState;
    deck: DeckState;
    typed: DraftValue[];
    /** Comes between the card and its findings. */
    children: Snippet;
  }
  let { card, deck, typed, children }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const drawing = liveDrawing(
    () => card,
    () => typed,
  );
  const side = $derived(sides.value === "back" && drawing.face?.back ? "back" : "front");
  const bleed = $derived(guides.value ? 2 * deck.bleed : 0);
  const size = $derived({ ...deck, width: deck.width + bleed, height: deck.height + bleed });
  const scale = $derived(
    Math.min(LARGEST, scaleToFit(size, width - 2 * MARGIN, height - 2 * MARGIN)),
  );

  $effect(() => game.setVisible([card.key]));
</script>

<div class="face" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width}
    <CardFace
      {deck}
      {scale}
      name={drawing.face?.[side] ?? undefined}
      urgent
      guides={Boolean(guides.value)}
      alt="{side === 'front' ? 'Front' : 'Back'} of {card.title}"
    >
      <FaultOutlines findings={drawing.placed} {side} />
    </CardFace>
  {/if}
</div>
<div class="stack notes" id="cell-notes">
  {@render children()}
  {#each worstFirst(drawing.findings) as finding, index (index)}<FindingItem
      {finding}
      on={card.key}
    />{/each}
</div>

<style>
  .face {
    display: grid;
    place-content: center;
    height: clamp(220px, 100vh - 380px, 30vw);
    overflow: hidden;
    border-block: 1px solid var(--line);
    background: var(--table);
  }
  .notes {
    padding: 12px 14px;
    overflow-wrap: anywhere;
  }
</style>
