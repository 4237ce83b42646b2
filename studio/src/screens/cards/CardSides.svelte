<script lang="ts">
  import CardFace from "@/game/CardFace.svelte";
  import { scaleToFit } from "@/game/faces";
  import FaultOutlines from "@/game/FaultOutlines.svelte";
  import type { PlacedFinding } from "@/game/placed-findings.svelte";
  import type { DeckState, FaceState } from "@/protocol";
  import { facesOf } from "./tiles";
  import { guides } from "./view.svelte";

  const [MARGIN, LARGEST] = [12, 6];

  let {
    deck,
    title,
    face,
    placed,
  }: { deck: DeckState; title: string; face: FaceState | undefined; placed: PlacedFinding[] } =
    $props();

  let width = $state(0);
  let height = $state(0);
  const faces = $derived(facesOf(face, "both", Infinity).slice(0, face ? undefined : 1));
  const bleed = $derived(guides.value ? 2 * deck.bleed : 0);
  const across = $derived(Math.min(2, faces.length));
  /** As tall as the cards can be at this width, so that wide ones leave room for the fields. */
  const tallest = $derived(
    (deck.height + bleed) *
      Math.min(LARGEST, ((width - MARGIN) / across - MARGIN) / (deck.width + bleed)),
  );
  const scale = $derived(
    Math.min(
      LARGEST,
      scaleToFit(
        { ...deck, width: deck.width + bleed, height: deck.height + bleed },
        (width - MARGIN) / across - MARGIN,
        height - 2 * MARGIN,
      ),
    ),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class="sides"
  tabindex={faces.length > 2 ? 0 : undefined}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:max-height={width ? `${Math.ceil(tallest) + 2 * MARGIN + 2}px` : undefined}
  style:gap="{MARGIN}px"
  style:padding-inline="{MARGIN}px"
>
  {#each width ? faces : [] as { side, part, name } (side + part)}
    <CardFace
      {deck}
      {name}
      {scale}
      urgent={part === 1}
      guides={Boolean(guides.value)}
      alt="{side === 'front' ? 'Front' : 'Back'} of {title}{part > 1 ? `, card ${part}` : ''}"
    >
      {#if part === 1}<FaultOutlines findings={placed} {side} />{/if}
    </CardFace>
  {/each}
</div>

<style>
  .sides {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: safe center;
    height: clamp(190px, 50vh - 120px, 370px);
    overflow: auto hidden;
    border-block: 1px solid var(--line);
    background: var(--table);
  }
</style>
