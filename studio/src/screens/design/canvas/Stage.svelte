<!-- @component The room that the card lies in, and all that the pointer and the keys do there. -->
<script lang="ts">
  import type { DeckState } from "@/protocol";
  import ContextMenu from "@/ui/ContextMenu.svelte";
  import { isTyping } from "@/ui/keys";
  import { movable, nudge } from "../actions";
  import { Dropping } from "../adding/dropping.svelte";
  import { editingKeys, enter, menuEntries } from "../commands";
  import { design } from "../design.svelte";
  import { boundsOf, cornersOf, type Point } from "../geometry";
  import { namesOf } from "../names";
  import { sure } from "../sure";
  import { view } from "../view.svelte";
  import AlignBar from "./AlignBar.svelte";
  import { drag } from "./drag.svelte";
  import Handles from "./Handles.svelte";
  import Marks from "./Marks.svelte";
  import { Pointer } from "./pointer.svelte";
  import { poses } from "./poses.svelte";
  import Rulers from "./Rulers.svelte";
  import CardPicture from "./CardPicture.svelte";
  import Words from "./Words.svelte";

  const MOST_DPI = 900;
  const WAYS: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let { deck }: { deck: DeckState } = $props();

  let room = $state<HTMLElement>();
  let [width, height] = $state([0, 0]);
  let wasPressed = $state(false);
  const pointer = new Pointer(() => sure(room));
  const dropping = new Dropping(pointer);

  const boxes = $derived(movable());
  const frame = $derived(boxes.length ? (drag.frame ?? poses.frame(boxes)) : null);
  const bounds = $derived(frame && boundsOf(cornersOf(frame)));
  const typed = $derived(view.typing ? design.box(view.typing) : undefined);
  // Pixel for pixel is the sharpest, and the quickest to draw and to show.
  const sharpness = $derived(Math.min(MOST_DPI, Math.round(view.scale * 25.4 * devicePixelRatio)));

  $effect.pre(() => void (view.room = [width, height]));
  $effect(() => {
    // A picture is not drawn anew for each step of a zoom.
    const dpi = sharpness;
    const timer = setTimeout(() => (design.dpi = dpi), 120);
    return () => clearTimeout(timer);
  });
  $effect(() => () => void pointer.cancel());

  function onkeydown(event: KeyboardEvent) {
    if (isTyping(event) || event.target !== room) return;
    const [way, step] = [WAYS[event.key], event.shiftKey ? 1 : 0.1];
    if (event.key === "Escape" && pointer.cancel()) event.preventDefault();
    else if (drag.kind) event.stopPropagation();
    else if (way) void nudge([way[0] * step, way[1] * step]);
    else if (event.key === " ") pointer.pans = true;
    else if (event.key === "Enter") enter();
    else return editingKeys(event);
    event.preventDefault();
  }

  function ondblclick(event: MouseEvent) {
    const hit = (event.target as Element).closest("[data-over-canvas]")
      ? undefined
      : pointer.hit(event);
    if (hit?.holds === "text") [design.keys, view.typing] = [[hit.key], hit.key];
  }
</script>

<ContextMenu entries={menuEntries()}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    bind:this={room}
    bind:clientWidth={width}
    bind:clientHeight={height}
    class={["room", { pans: pointer.pans, wasPressed }]}
    role="application"
    aria-label="Canvas"
    tabindex="0"
    data-edits-elements
    {onkeydown}
    {ondblclick}
    onkeyup={(event) => event.key === " " && (pointer.pans = false)}
    onblur={() => (pointer.pans = false)}
    onfocus={() => (wasPressed = sure(room).matches(":hover"))}
    onpointerdowncapture={(event) =>
      (event.target as Element).closest("[data-over-canvas]") ?? room?.focus()}
    onpointerdown={pointer.press}
    onpointermove={pointer.hover}
    onpointerleave={() => (design.hovered = null)}
    onwheel={pointer.wheel}
    ondragover={dropping.over}
    ondragleave={dropping.leave}
    ondrop={dropping.drop}
  >
    <div
      class="card"
      data-card
      style:left="{view.corner[0]}px"
      style:top="{view.corner[1]}px"
      style:width="{deck.width * view.scale}px"
      style:height="{deck.height * view.scale}px"
    >
      <CardPicture {deck} />
      <Marks {deck} marquee={pointer.marquee} />
      {#if frame && !typed}<Handles {frame} pointOf={pointer.pointOf} />{/if}
      {#if drag.kind && drag.label && bounds}
        <span
          class="label small"
          style:translate="calc({(bounds[0] + bounds[2] / 2) * view.scale}px - 50%) {(bounds[1] +
            bounds[3]) *
            view.scale +
            10}px"
        >
          {drag.label}
        </span>
      {/if}
    </div>
    {#if view.showsRulers.value}<Rulers selection={bounds} pointOf={pointer.pointOf} />{/if}
    {#if dropping.label}<span class="label hint">{dropping.label}</span>
    {:else if boxes.length && !drag.kind && !typed}<AlignBar count={boxes.length} />{/if}
    {#if typed}{#key `${typed.key} ${design.card?.key}`}<Words
          key={typed.key}
          onclose={() => room?.focus()}
        />{/key}{/if}
    <span class="unseen" role="status">
      {design.selected.length ? `${namesOf(design.selected)} selected` : ""}
    </span>
  </div>
</ContextMenu>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: clip;
    outline: none;
    isolation: isolate;
    contain: strict;
    touch-action: none;
    user-select: none;
  }
  .room:focus-visible:not(.wasPressed)::after {
    content: "";
    position: absolute;
    inset: 0;
    z-index: 3;
    box-shadow: inset 0 0 0 1px var(--accent);
    pointer-events: none;
  }
  .pans {
    cursor: grab;
  }
  .card,
  .label {
    position: absolute;
  }
  .label {
    top: 0;
    left: 0;
    z-index: 3;
    padding: 1px 6px;
    border-radius: var(--radius-small);
    background: var(--accent);
    color: var(--on-accent);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    pointer-events: none;
  }
  .hint {
    top: 24px;
    left: 50%;
    padding: 3px 10px;
    translate: -50%;
  }
</style>
