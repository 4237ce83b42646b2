<!-- @component All that is drawn over the card but the handles: guides, outlines and findings. -->
<script lang="ts">
  import { outlineOf } from "@/game/faces";
  import type { DeckState } from "@/protocol";
  import { design } from "../design.svelte";
  import { SAME, cornersOf, placed, type Area, type Placed } from "../geometry";
  import { isLinedUp } from "../reshaping";
  import { alsoChanged } from "../sharing";
  import { sure } from "../sure";
  import type { Box } from "../tree";
  import { view } from "../view.svelte";
  import { drag } from "./drag.svelte";
  import { isOnCard } from "./picking";
  import { poses } from "./poses.svelte";

  const FAR = 5000;

  let { deck, marquee }: { deck: DeckState; marquee: Area | null } = $props();

  const hovered = $derived(design.hovered && !drag.kind ? design.box(design.hovered) : undefined);
  const twins = $derived(alsoChanged(design.selected, design.boxes).filter(isOnCard));
  const faults = $derived(
    design.findings.flatMap(({ finding, areas, tag }) => {
      const own = design.boxes.filter((box) => tag !== null && box.tag === design.state?.tags[tag]);
      const marks =
        areas.length || design.trial
          ? areas.map((area) => ({ area: area as Area, matrix: SAME }))
          : own.filter(isOnCard).map((box) => placed(box));
      return finding.severity === "note" ? [] : marks;
    }),
  );
  const bleed = $derived(
    `M${-deck.bleed} ${-deck.bleed}H${deck.width + deck.bleed}V${deck.height + deck.bleed}H${-deck.bleed}z`,
  );
  const points = (shape: Placed) => cornersOf(shape).join(" ");
</script>

{#snippet outline(box: Box, kind: string)}
  <polygon class={kind} points={points(placed(box, poses.of(box)))} />
{/snippet}

<svg viewBox="0 0 {deck.width} {deck.height}" aria-hidden="true">
  {#if view.showsBleed.value}
    <path class="bleed" d={bleed + outlineOf(deck, 0)} />
    <path class="cut" d={outlineOf(deck, 0)} />
    <path class="safe" d={outlineOf(deck, deck.safe)} />
  {/if}
  {#each new Set(faults.map(points)) as corners (corners)}<polygon
      class="fault"
      points={corners}
    />{/each}
</svg>
<svg viewBox="0 0 {deck.width} {deck.height}" aria-hidden="true">
  {#each twins as box (box.key)}{@render outline(box, "twin")}{/each}
  {#each design.selected.filter(isOnCard) as box (box.key)}
    {#if isLinedUp(box)}{@render outline(sure(box.parent), "flow")}{/if}
    {#if design.selected.length > 1 || view.isLocked(box) || box.parent?.holds !== "elements" || box.parent.name === "edges"}
      {@render outline(box, "chosen")}
    {/if}
  {/each}
  {#if hovered && isOnCard(hovered)}{@render outline(hovered, "hovered")}{/if}
  {#each drag.met as { axis, at } (axis)}
    <path class="met" d={axis ? `M${-FAR} ${at}H${FAR}` : `M${at} ${-FAR}V${FAR}`} />
  {/each}
  {#if drag.gap}<polygon class="gap" points={points(drag.gap)} />{/if}
  {#if marquee}<polygon class="marquee" points={points({ area: marquee, matrix: SAME })} />{/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    pointer-events: none;
  }
  svg * {
    fill: none;
    stroke: var(--accent);
    vector-effect: non-scaling-stroke;
  }
  .bleed {
    fill: var(--table);
    fill-opacity: 0.55;
    fill-rule: evenodd;
    stroke: none;
  }
  .cut,
  .met {
    stroke: var(--trim-guide);
  }
  .cut {
    stroke-opacity: 0.7;
  }
  .safe {
    stroke: var(--safe-guide);
    stroke-dasharray: 4 3;
    stroke-opacity: 0.8;
  }
  .fault {
    fill: var(--fault);
    fill-opacity: 0.12;
    stroke: var(--fault);
    stroke-width: 1.5;
  }
  .twin {
    stroke-dasharray: 5 3;
    stroke-width: 1.5;
  }
  .flow {
    stroke-dasharray: 1.5 2.5;
  }
  .hovered {
    stroke-width: 2;
  }
  .gap {
    stroke-linejoin: round;
    stroke-width: 4;
  }
  .marquee {
    fill: var(--accent);
    fill-opacity: 0.1;
  }
</style>
