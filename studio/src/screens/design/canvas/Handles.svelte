<!-- @component The handles round the selection. Moveable draws them, and tells which is dragged. -->
<script lang="ts">
  import Moveable from "moveable";
  import { apply, around, centreOf, each, sizeOf, type Placed, type Point } from "../geometry";
  import { sure } from "../sure";
  import { view } from "../view.svelte";
  import { drag } from "./drag.svelte";

  /** Smaller than this, an edge has no room for a handle in its middle. */
  const LEAST_PIXELS = 28;

  /** The handles stand off from anything smaller, so that it can still be taken by its middle. */
  const LEAST_FRAME = 18;

  interface Props {
    frame: Placed;
    pointOf: (event: { clientX: number; clientY: number }) => Point;
  }
  let { frame, pointOf }: Props = $props();

  let target = $state<HTMLElement>();
  let moveable = $state.raw<Moveable>();

  const size = $derived(
    each((axis) => Math.max(LEAST_FRAME / view.scale, sizeOf(frame.area, axis))),
  );
  const width = $derived(size[0] * view.scale);
  const height = $derived(size[1] * view.scale);
  const transform = $derived(`matrix(${frame.matrix.slice(0, 4).join()},0,0)`);
  // It is moved as a whole, which spares Moveable measuring and drawing it anew in each frame.
  const translate = $derived.by(() => {
    const [x, y] = around(centreOf(frame.area), size);
    return apply(frame.matrix, [x, y])
      .map((mm) => `${mm * view.scale}px`)
      .join(" ");
  });
  const directions = $derived(
    ["nw ne sw se", width > LEAST_PIXELS && "n s", height > LEAST_PIXELS && "e w"]
      .filter(Boolean)
      .join(" "),
  );

  $effect(() => {
    const made = new Moveable(sure(sure(target).parentElement), {
      target,
      resizable: true,
      rotatable: true,
      edge: true,
      origin: false,
      checkResizableError: false,
      flushSync: (change: () => void) => change(),
    });
    type Dragged = { clientX: number; clientY: number; inputEvent: MouseEvent };
    const update = (event: Dragged) => drag.update(pointOf(event), event.inputEvent);
    made
      .on("resizeStart", (event) =>
        drag.prepare("resize", pointOf(event), event.direction as Point),
      )
      .on("rotateStart", (event) => drag.prepare("turn", pointOf(event)))
      .on("beforeResize", update)
      .on("beforeRotate", update)
      .on("resizeEnd", () => void drag.finish())
      .on("rotateEnd", () => void drag.finish());
    moveable = made;
    return () => made.destroy();
  });

  $effect(() => {
    if (moveable) moveable.renderDirections = directions.split(" ");
  });
  $effect(() => {
    void [width, height, transform];
    moveable?.updateRect();
  });
</script>

<div class="handles" style:translate aria-hidden="true">
  <div
    bind:this={target}
    data-frame
    style:width="{width}px"
    style:height="{height}px"
    style:transform
  ></div>
</div>

<style>
  .handles,
  [data-frame] {
    position: absolute;
    top: 0;
    left: 0;
  }
  [data-frame] {
    transform-origin: 0 0;
    pointer-events: none;
  }
  .handles {
    z-index: 1;
    will-change: translate;
  }
  .handles :global {
    * {
      will-change: auto !important;
    }
    .moveable-control-box {
      --moveable-color: var(--accent);
    }
    .moveable-line {
      box-shadow: 0 0 0 0.5px var(--on-accent);
    }
    .moveable-control.moveable-control {
      width: 9px;
      height: 9px;
      margin: -4.5px;
      border: 1.5px solid var(--accent);
      border-radius: 2px;
      background: var(--on-accent);
      &::after {
        content: "";
        position: absolute;
        inset: -3px;
      }
    }
    .moveable-rotation.moveable-rotation {
      height: 22px;
      .moveable-control {
        border-radius: 50%;
        cursor: grab;
      }
    }
  }
</style>
