/** Moving, resizing and turning the selection with the pointer. */
import type { Lifted } from "@/protocol";
import { call } from "@/state/server";
import { hasMod } from "@/ui/keys";
import { movable, offerLifting } from "../actions";
import { design } from "../design.svelte";
import { flowName, liftingOut, reordering } from "../flows";
import type { Matrix, Placed, Point, Pose } from "../geometry";
import { namesOf } from "../names";
import type { Operation } from "../operations";
import { isHeld, isLinedUp, reshaping } from "../reshaping";
import { sure } from "../sure";
import { lineage, type Box } from "../tree";
import { view } from "../view.svelte";
import { isAt, isOnCard } from "./picking";
import { poses } from "./poses.svelte";
import { linesOf, snap, stopsOf, stretched, type SnapLine } from "./snapping";
import * as g from "../geometry";

const SNAP_PIXELS = 5;
/** How far beyond its row or column an element is dragged to be lifted out. */
const LIFT_PIXELS = 40;
const VERBS = { move: "moving", resize: "resizing", turn: "turning" };

type Kind = keyof typeof VERBS;
export type Keys = Pick<MouseEvent, "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

interface Start {
  kind: Kind;
  point: Point;
  handle: Point;
  from: Map<string, Pose>;
  frame: Placed;
  lines: SnapLine[];
}

const mm = (number: number) => Number(number.toFixed(1));

function snapLines(moving: Box[]): SnapLine[] {
  const card: g.Area = [0, 0, ...view.card];
  const stays = (box: Box) =>
    !lineage(box).some(
      (each) => each.name === "pattern" || moving.some(({ tag }) => tag === each.tag),
    );
  const others = design.boxes.filter(
    (box) => isOnCard(box) && g.surface(box.area) > 9 && stays(box),
  );
  const areas = [
    card,
    g.grown(card, -(design.deck?.safe ?? 0)),
    ...others.map((box) => g.boundsOnCard(box)),
  ];
  return [...(view.showsRulers.value ? view.guides : []), ...areas.flatMap(linesOf)];
}

class Drag {
  kind = $state<Kind | null>(null);
  /** The lines that it has snapped to. */
  met = $state.raw<SnapLine[]>([]);
  /** Where it would go in its row or column. */
  gap = $state.raw<Placed | null>(null);
  label = $state("");
  /** The dragged elements' own picture and the card without them, and how far they have come. */
  lifted = $state.raw<Lifted | null>(null);
  change = $state.raw<Matrix | null>(null);
  /** The handles of several elements turn with them. */
  frame = $state.raw<Placed | null>(null);

  #start: Start | null = null;
  #operations: Operation[] = [];
  #verb = "";
  #turn = 0;

  /** On a press, so that the pictures are there by the time that the pointer moves. */
  prepare(kind: Kind, point: Point, handle: Point = [0, 0]) {
    const boxes = movable(kind === "move");
    if (!boxes.length) return;
    const from = new Map(boxes.map((box) => [box.key, poses.settled(box)]));
    const frame = poses.frame(boxes, poses.settled);
    this.#start = { kind, point, handle, from, frame, lines: snapLines(boxes) };
    [this.#operations, this.lifted, this.change] = [[], null, null];
    const turn = ++this.#turn;
    // Words that are resized wrap anew, which only the true drawing can show.
    if (kind === "resize" && boxes.some((box) => box.holds === "text" || box.children.length))
      return;
    const present = design.boxes.filter((box) => box.state !== "absent");
    const elements = boxes.map((box) => present.indexOf(box));
    call("design.lift", { ...design.request(), elements, dpi: design.dpi }).then(
      (lifted) => turn === this.#turn && (this.lifted = lifted),
      () => {}, // The true drawing still follows, and tells of any trouble.
    );
  }

  update(point: Point, keys: Keys) {
    const start = this.#start;
    const boxes = [...(start?.from.keys() ?? [])].flatMap((key) => design.box(key) ?? []);
    if (!start || !boxes.length) return;
    [this.kind, this.met, this.gap, this.#verb] = [start.kind, [], null, VERBS[start.kind]];
    const to = { move: this.#moved, resize: this.#resized, turn: this.#turned }[start.kind];
    const pose = to(start, point, keys, boxes);
    poses.dragged = new Map(
      boxes.map((box) => [box.key, pose(box, sure(start.from.get(box.key)))]),
    );
    const operations = boxes.flatMap((box) =>
      start.kind === "move" && isLinedUp(box)
        ? this.#inFlow(box, point, keys.altKey || boxes.length > 1)
        : reshaping(box, poses.of(box), start.from.get(box.key)),
    );
    if (JSON.stringify(operations) !== JSON.stringify(this.#operations))
      design.try(operations, !!this.lifted);
    this.#operations = operations;
  }

  async finish() {
    const [kind, boxes, turn] = [this.kind, movable(), this.#turn];
    [this.#start, this.kind, this.met, this.gap, this.frame] = [null, null, [], null, null];
    if (!kind) return;
    const [first] = boxes;
    const isPlaced = kind !== "move" || !boxes.some(isLinedUp);
    if (first && !isPlaced && !this.#operations.length) offerLifting(first, poses.of(first).area);
    const what = `${this.#verb} ${namesOf(boxes)}`;
    await poses.save(what, this.#operations, isPlaced ? poses.dragged : new Map());
    await design.drawn();
    if (turn === this.#turn) this.change = null;
  }

  cancel() {
    if (this.kind) design.try(null);
    [this.#start, this.kind, this.met, this.gap] = [null, null, [], null];
    [this.change, this.frame, poses.dragged] = [null, null, new Map()];
  }

  #snap(stops: number[], axis: g.Axis, { lines }: Start, keys: Keys): number {
    const snaps = view.snaps.value !== hasMod(keys);
    const { by, line } = snap(stops, axis, snaps ? lines : [], SNAP_PIXELS / view.scale);
    if (line) this.met = [...this.met, line];
    return by;
  }

  #moved = (start: Start, point: Point, keys: Keys) => {
    const way = g.each((axis) => point[axis] - start.point[axis]);
    const bounds = g.boundsOf(g.cornersOf(start.frame));
    const by = g.each((axis) => {
      if (keys.shiftKey && Math.abs(way[axis]) < Math.abs(way[axis ? 0 : 1])) return 0;
      const stops = stopsOf(bounds, axis).map((stop) => stop + way[axis]);
      return way[axis] + this.#snap(stops, axis, start, keys);
    });
    const change = (this.change = g.shift(by));
    this.label = `${mm(bounds[0] + by[0])}, ${mm(bounds[1] + by[1])} mm`;
    return (box: Box, from: Pose) => g.carried(box, from, change);
  };

  #resized = (start: Start, point: Point, keys: Keys, boxes: Box[]) => {
    const [{ area, matrix }, { handle }] = [start.frame, start];
    const back = g.inverse(matrix);
    const [here, there] = [g.apply(back, start.point), g.apply(back, point)];
    const isUpright = matrix.every(
      (number, index) => Math.abs(number - sure(g.SAME[index])) < 1e-6,
    );
    const by = g.each((axis) => {
      const [way, edge] = [there[axis] - here[axis], sure(stopsOf(area, axis)[handle[axis] + 1])];
      return handle[axis] && isUpright ? way + this.#snap([edge + way], axis, start, keys) : way;
    });
    const isFigure = handle.every(Boolean) && boxes.every((box) => box.keepsShape);
    const to = stretched(area, handle, by, isFigure !== keys.shiftKey, keys.altKey);
    const change = (this.change = g.chain(g.chain(back, g.between(area, to)), matrix));
    this.label = `${mm(to[2])} × ${mm(to[3])} mm`;
    return (box: Box, from: Pose) => {
      if (boxes.length === 1) return g.carried(box, from, centred(start.frame, to), [to[2], to[3]]);
      const [a, b, c, d] = g.chain(g.placed(box, from).matrix, change);
      return g.carried(box, from, change, [
        from.area[2] * Math.hypot(a, b),
        from.area[3] * Math.hypot(c, d),
      ]);
    };
  };

  #turned = (start: Start, point: Point, keys: Keys) => {
    const { area, matrix } = start.frame;
    const centre = g.apply(matrix, g.centreOf(area));
    const bearing = ([x, y]: Point) => g.angleOf([x - centre[0], y - centre[1], 0, 0, 0, 0]);
    const free = g.angleOf(matrix) + bearing(point) - bearing(start.point);
    const isNear = view.snaps.value && Math.abs(free - Math.round(free / 45) * 45) < 3;
    const step = keys.shiftKey ? 15 : isNear ? 45 : 1;
    const by = Math.round(free / step) * step - g.angleOf(matrix);
    const change = (this.change = g.turn(centre, by));
    const within = (angle: number) => 180 - ((((180 - angle) % 360) + 360) % 360);
    this.frame = { area, matrix: g.chain(matrix, change) };
    this.label = `${mm(within(g.angleOf(matrix) + by))}°`;
    return (box: Box, from: Pose) => {
      const [a, b, c, d] = box.outer;
      return {
        ...g.carried(box, from, change),
        angle: within(from.angle + by * Math.sign(a * d - b * c)),
      };
    };
  };

  #inFlow(box: Box, point: Point, isLifted: boolean): Operation[] {
    if (!isHeld(box) && (isLifted || !isAt(sure(box.parent), point, LIFT_PIXELS / view.scale))) {
      this.#verb = "lifting out";
      this.label = `Out of its ${flowName(box)}`;
      return liftingOut(box, poses.of(box).area);
    }
    const found = reordering(box, point);
    [this.met, this.label, this.#verb] = [[], "", "reordering"];
    this.gap = found && { area: found.line, matrix: box.outer };
    return found ? [found.operation] : [];
  }
}

/** Takes a frame's centre to that of its new area, even if it had no width or height to scale. */
function centred({ area, matrix }: Placed, to: g.Area): Matrix {
  const [from, wanted] = [g.apply(matrix, g.centreOf(area)), g.apply(matrix, g.centreOf(to))];
  return g.shift(g.each((axis) => wanted[axis] - from[axis]));
}

export const drag = new Drag();
