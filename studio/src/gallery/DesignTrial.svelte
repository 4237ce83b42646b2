<!-- @component One of the designer’s own cards in a ready-made design, with its back behind it. -->
<script lang="ts">
  import CardFace from "@/game/CardFace.svelte";
  import type { DeckState, DesignTrial } from "@/protocol";
  import Spinner from "@/ui/Spinner.svelte";

  const [WIDTH, HEIGHT, PEEK] = [180, 160, 56];

  interface Props {
    deck: DeckState;
    trial: DesignTrial | undefined;
    showsBack?: boolean;
    /** It is a card of no open game. */
    preview?: boolean;
  }
  let { deck, trial, showsBack = false, preview }: Props = $props();
</script>

<div class="trial" style:height="{HEIGHT}px">
  {#if trial}
    {const { width, height, shape, fronts, back } = $derived(trial)}
    {const scale = $derived(Math.min((WIDTH - PEEK / 2) / width, HEIGHT / height))}
    {const names = $derived(showsBack ? [fronts[0], back] : [back, fronts[0]])}
    {#each names as name, index (index)}
      <div style:translate="{(0.5 - index) * Math.min(PEEK, WIDTH - width * scale)}px">
        <CardFace
          {preview}
          deck={{ ...deck, width, height, shape }}
          {name}
          alt=""
          scale={scale * (index ? 1 : 0.9)}
        />
      </div>
    {/each}
  {:else}
    <Spinner label="Drawing" />
  {/if}
</div>

<style>
  .trial {
    display: grid;
    place-items: center;
    & > div {
      grid-area: 1 / 1;
    }
  }
</style>
