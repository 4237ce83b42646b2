<!-- @component Rulers in millimetres, and the guides that are dragged out of them. -->
<script lang="ts">
  import { followPointer } from "@/ui/pointer";
  import { AXES, endOf, type Area, type Axis, type Point } from "../geometry";
  import { view, type Guide } from "../view.svelte";

  const THICKNESS = 18;

  interface Props {
    selection: Area | null;
    pointOf: (event: PointerEvent) => Point;
  }
  let { selection, pointOf }: Props = $props();

  let held = $state.raw<Guide | null>(null);
  const step = $derived([1, 2, 5, 10, 20, 50, 100].find((mm) => mm * view.scale > 44) ?? 200);
  const pixel = (axis: Axis, mm: number) => view.corner[axis] + mm * view.scale;

  function ticks(axis: Axis) {
    const first = Math.floor(view.toCard([0, 0])[axis] / step);
    const length = Math.ceil(view.room[axis] / view.scale / step) + 1;
    return Array.from({ length }, (_, index) => (first + index) * step).map((mm) => ({
      mm,
      at: Math.round(pixel(axis, mm)) + 0.5,
    }));
  }

  /** One that is dropped on its ruler is gone. */
  function take(event: PointerEvent, axis: Axis, old?: Guide) {
    event.stopPropagation();

    const follow = (now: PointerEvent) => {
      held = { axis, at: Math.round(pointOf(now)[axis] * 2) / 2 };
      if (old && view.guides.includes(old))
        view.guides = view.guides.filter((each) => each !== old);
    };
    const drop = () => {
      if (held && pixel(axis, held.at) > THICKNESS + 4) view.guides = [...view.guides, held];
      held = null;
    };
    followPointer(follow, drop);
  }
</script>

{#each held ? [...view.guides, held] : view.guides as guide (guide)}
  <div
    class={["guide", guide.axis ? "lying" : "standing"]}
    style:--at="{pixel(guide.axis, guide.at)}px"
    role="presentation"
    title="{guide.at} mm. Drag it onto the ruler to remove it."
    onpointerdown={(event) => take(event, guide.axis, guide)}
  >
    {#if guide === held}<span class="small">{guide.at} mm</span>{/if}
  </div>
{/each}
{#each AXES as axis (axis)}
  <svg
    class={axis ? "left" : "top"}
    aria-hidden="true"
    onpointerdown={(event) => take(event, axis ? 0 : 1)}
  >
    <title>Drag out a guide</title>
    <g transform={axis ? "matrix(0 1 1 0 0 0)" : undefined}>
      {#if selection}
        {const from = $derived(pixel(axis, selection[axis]))}
        <rect x={from} width={pixel(axis, endOf(selection, axis)) - from} height={THICKNESS} />
      {/if}
      <path
        d={ticks(axis)
          .map(({ at }) => `M${at} 12v6m${(step * view.scale) / 2} -3v3`)
          .join("")}
      />
      <g transform={axis ? "scale(-1 1)" : undefined}>
        {#each ticks(axis) as { mm, at } (mm)}<text x={axis ? -at : at} y="9">{mm}</text>{/each}
      </g>
    </g>
  </svg>
{/each}
<div class="corner quiet" aria-hidden="true">mm</div>

<style>
  svg,
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 2;
  }
  svg,
  .corner {
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
    font-size: 9px;
  }
  .top {
    width: 100%;
    height: 18px;
    cursor: row-resize;
  }
  .left {
    width: 18px;
    height: 100%;
    cursor: col-resize;
  }
  .corner {
    width: 18px;
    line-height: 18px;
    text-align: center;
  }
  rect {
    fill: var(--accent-soft);
  }
  path {
    stroke: var(--line-strong);
  }
  text {
    fill: var(--quiet);
    text-anchor: middle;
  }
  .guide {
    z-index: 0;
    border: solid transparent;
    background: var(--safe-guide) padding-box;
  }
  .standing {
    left: calc(var(--at) - 3px);
    width: 7px;
    height: 100%;
    border-width: 0 3px;
    cursor: col-resize;
  }
  .lying {
    top: calc(var(--at) - 3px);
    width: 100%;
    height: 7px;
    border-width: 3px 0;
    cursor: row-resize;
  }
  span {
    position: absolute;
    padding: 1px 5px;
    border-radius: var(--radius-small);
    background: var(--raised);
    white-space: nowrap;
    translate: 24px 4px;
  }
  .standing span {
    translate: 4px 24px;
  }
</style>
