<!-- @component A design's front and back, as they print. The front overlaps the back by `overlap`. -->
<script lang="ts">
  import CardFace from "@/game/CardFace.svelte";
  import { cover } from "./covers.svelte";

  interface Props {
    design: string;
    theme: string | null;
    width: number;
    height: number;
    overlap?: number;
  }
  let { design, theme, width, height, overlap = 0.45 }: Props = $props();

  const sample = cover("gallery.sample", () => ({ design, theme }));
  const deck = $derived(sample.value?.decks[0]);
  const card = $derived(sample.value?.cards[0]);
  /** Wide cards lie one above the other. */
  const isStacked = $derived(deck ? deck.width > deck.height * 1.2 : false);
  const [across, down] = $derived(isStacked ? [1.12, 2 - overlap] : [2 - overlap, 1]);
  const scale = $derived(
    deck ? Math.min(width / (deck.width * across), height / (deck.height * down)) : 1,
  );
</script>

<div class="sample" style:height="{height}px" data-picture={sample.value ? undefined : "waiting"}>
  {#if deck && card}
    <div
      class="pair"
      style:width="{deck.width * across * scale}px"
      style:height="{deck.height * down * scale}px"
    >
      <div class="back"><CardFace preview {deck} name={card.back} alt="" {scale} /></div>
      <div class="front"><CardFace preview {deck} name={card.front} alt="" {scale} /></div>
    </div>
  {/if}
</div>

<style>
  .sample {
    display: grid;
    flex: none;
    place-items: center;
  }
  .pair {
    position: relative;
  }
  .front {
    position: absolute;
    top: 0;
    left: 0;
  }
  .back {
    position: absolute;
    right: 0;
    bottom: 0;
  }
</style>
