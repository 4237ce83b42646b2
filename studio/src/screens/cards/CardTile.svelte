<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";
  import CardFace from "@/game/CardFace.svelte";
  import { findingsIn, worstOf } from "@/game/counts";
  import FaultOutlines from "@/game/FaultOutlines.svelte";
  import { placedFindings } from "@/game/placed-findings.svelte";
  import type { CardState, DeckState } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { selection } from "@/state/selection.svelte";
  import Badge from "@/ui/Badge.svelte";
  import { TONE_ICONS } from "@/ui/tones";
  import { BETWEEN, CAPTION, PADDING } from "./grid-layout";
  import { facesOf } from "./tiles";
  import { guides } from "./view.svelte";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    card: CardState;
    deck: DeckState;
    scale: number;
  }
  let { card, deck, scale, ...rest }: Props = $props();

  const face = $derived(game.face(card.key));
  const findings = $derived(game.findingsOf(card.key));
  const placed = placedFindings(() => card.key);
  const worst = $derived(worstOf(findings));
</script>

<div
  {...rest}
  class="tile"
  role="option"
  aria-selected={selection.has(card.key)}
  data-card={card.key}
  data-picture-for={card.key}
  style:padding="{PADDING}px"
>
  <div class={["faces", { unprinted: !card.copies }]} style:gap="{BETWEEN}px">
    {#each facesOf(face) as { side, part, name } (side + part)}
      <CardFace {deck} {name} {scale} alt="" guides={Boolean(guides.value)}>
        {#if name === null}<span class="no-back"> No back </span>{:else if part === 1}<FaultOutlines
            findings={placed.all}
            {side}
          />{/if}
      </CardFace>
    {/each}
  </div>
  <div class="row caption small" style:height="{CAPTION}px">
    <span class="clipped" dir="auto">{card.title}</span>
    {#if !card.copies}<Badge>0 copies</Badge>{:else if card.copies > 1}<span class="quiet">
        ×{card.copies}
      </span>{/if}
    {#if worst}
      {const Picture = $derived(TONE_ICONS[worst])}
      <span class="row" aria-hidden="true">
        <Badge tone={worst}><Picture />{findings.length}</Badge>
      </span>
      <span class="unseen">{findingsIn(findings)}</span>
    {/if}
  </div>
</div>

<style>
  .tile {
    position: absolute;
    border-radius: var(--radius-large);
    outline-offset: -2px;
    cursor: pointer;
    user-select: none;
    transition: background var(--quick);
    &:hover {
      background: var(--hover);
    }
    &[aria-selected="true"] {
      background: var(--accent-soft);
      box-shadow: inset 0 0 0 1.5px var(--accent);
    }
    &:focus-visible {
      outline-width: 3px;
    }
  }
  .faces {
    display: flex;
    justify-content: center;
  }
  .unprinted {
    opacity: 0.4;
  }
  .caption {
    justify-content: center;
    gap: 6px;
    padding-top: 6px;
    font-weight: 500;
  }
</style>
