/** What a press on the canvas comes to: a selection, a move, a marquee or a pan. */
import { hasMod, isMainButton } from "@/ui/keys";
import { followPointer } from "@/ui/pointer";
import { design } from "../design.svelte";
import { boundsOf, each, surface, type Area, type Point } from "../geometry";
import { sure } from "../sure";
import { isInside, type Box } from "../tree";
import { view } from "../view.svelte";
import { drag } from "./drag.svelte";
import { deeper, elementAt, elementsIn, isAt, isOnCard, unitOf } from "./picking";

const PIXELS_OF_A_CLICK = 3;

type At = { clientX: number; clientY: number };

const unlocked = () => design.boxes.filter((box) => !view.isLocked(box));

export class Pointer {
  marquee = $state.raw<Area | null>(null);
  /** While Space is held. */
  pans = $state(false);
  #ending: AbortController | undefined;

  constructor(private readonly room: () => HTMLElement) {}

  pixelOf = ({ clientX, clientY }: At): Point => {
    const { x, y } = this.room().getBoundingClientRect();
    return [clientX - x, clientY - y];
  };
  pointOf = (event: At) => view.toCard(this.pixelOf(event));
  hit = (event: At) => elementAt(unlocked(), this.pointOf(event), 4 / view.scale);

  hover = (event: PointerEvent) => {
    if (event.buttons) return;
    const hit = this.hit(event);
    design.hovered = (hit && this.#meant(hit, event).key) ?? null;
  };

  press = (event: PointerEvent) => {
    if ((event.target as Element).closest(".moveable-control-box, [data-over-canvas]")) return;
    if (event.button === 1 || this.pans) return this.#pan(event);
    const [hit, point, before] = [this.hit(event), this.pointOf(event), design.selected];
    const meant = hit && this.#meant(hit, event);
    const isDeep = hasMod(event);
    // What is selected can be taken by its clear parts too, but not through something smaller.
    const isTaken = (box: Box) =>
      !hit || isInside(hit, box) || surface(box.area) <= surface(hit.area);
    const keeps =
      !isDeep && before.some((box) => isOnCard(box) && isAt(box, point) && isTaken(box));
    if (!keeps && meant) design.select(event.shiftKey ? [...before, meant] : [meant]);
    if (!keeps && !meant && !event.shiftKey) design.select([]);
    if (!isMainButton(event)) return;
    if (!keeps && !meant) return this.#marquee(event);
    drag.prepare("move", point);
    this.#follow(
      event,
      (now) => drag.update(this.pointOf(now), now),
      (hasMoved) => {
        void drag.finish();
        if (hasMoved || !keeps) return;
        if (event.shiftKey)
          design.select(
            meant && !before.includes(meant)
              ? [...before, meant]
              : before.filter((box) => box !== meant),
          );
        else if (hit) design.select([(before.length === 1 && deeper(hit, before)) || sure(meant)]);
      },
    );
  };

  wheel = (event: WheelEvent) => {
    if ((event.target as Element).closest("[data-over-canvas]")) return;
    event.preventDefault();
    const unit = event.deltaMode ? 16 : 1;
    const way: Point = event.shiftKey
      ? [event.deltaY + event.deltaX, 0]
      : [event.deltaX, event.deltaY];
    const steps = Math.max(-25, Math.min(25, event.deltaY * unit));
    if (event.ctrlKey || event.metaKey)
      view.zoomTo((view.zoom ?? view.scale) * 0.99 ** steps, this.pixelOf(event));
    else view.panTo(each((axis) => view.pan[axis] - way[axis] * unit));
  };

  /** Gives up whatever is under way, and tells whether anything was. */
  cancel(): boolean {
    const was = !!(drag.kind || this.marquee);
    this.#ending?.abort();
    this.marquee = null;
    drag.cancel();
    return was;
  }

  #meant = (hit: Box, event: PointerEvent) => (hasMod(event) ? hit : unitOf(hit, design.selected));

  #pan(event: PointerEvent) {
    const [from, pan] = [this.pixelOf(event), view.pan];
    event.preventDefault();
    this.#follow(event, (now) =>
      view.panTo(each((axis) => pan[axis] + this.pixelOf(now)[axis] - from[axis])),
    );
  }

  #marquee(event: PointerEvent) {
    const [from, keys] = [this.pointOf(event), design.keys];
    const move = (now: PointerEvent) => {
      this.marquee = boundsOf([from, this.pointOf(now)]);
      design.keys = [...keys, ...elementsIn(unlocked(), this.marquee).map((box) => box.key)];
    };
    this.#follow(event, move, () => (this.marquee = null));
  }

  #follow(
    start: PointerEvent,
    move: (event: PointerEvent) => void,
    end?: (hasMoved: boolean) => void,
  ) {
    this.#ending?.abort();

    let hasMoved = false;
    const onmove = (event: PointerEvent) => {
      hasMoved ||= Math.hypot(event.x - start.x, event.y - start.y) > PIXELS_OF_A_CLICK;
      if (hasMoved) move(event);
    };
    this.#ending = followPointer(onmove, () => end?.(hasMoved));
  }
}
