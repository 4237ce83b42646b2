<!-- @component For what has no pages: what it is, what to do with it, and its first cards. -->
<script lang="ts">
  import CardFace from "@/game/CardFace.svelte";
  import { scaleToFit } from "@/game/faces";
  import type { PrintPreview } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import Notice from "@/ui/Notice.svelte";
  import type { About } from "./products";

  let { about, preview }: { about: About; preview: PrintPreview } = $props();
</script>

<div class="stack guide">
  {#if about.text}<p class="lead">{about.text}</p>{/if}
  <ol>
    {#each about.steps ?? [] as step (step)}<li>{step}</li>{/each}
  </ol>
</div>
{#each preview.notes as note (note)}<Notice tone="note">{note}</Notice>{/each}
<h3 class="quiet small">The first cards</h3>
<div class="cards">
  {#each preview.cards as card, index (index)}
    {const deck = $derived(game.deck(card.deck))}
    {#if deck}
      <CardFace {deck} name={card.face} alt={card.title} scale={scaleToFit(deck, 148, 148)} />
    {/if}
  {/each}
</div>

<style>
  .guide {
    padding: 16px 18px;
    border-radius: var(--radius-large);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
  }
  .lead {
    font-size: var(--text-large);
    font-weight: 500;
  }
  ol {
    display: grid;
    gap: 6px;
    margin: 0;
    padding-left: 20px;
  }
  h3 {
    margin-bottom: -8px;
    font-weight: 500;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px;
  }
</style>
