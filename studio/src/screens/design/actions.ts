/** What can be done to the selection, by key, button or menu. */
import { toast } from "@/ui/toasts.svelte";
import { aligning, distributing } from "./arranging";
import { poses } from "./canvas/poses.svelte";
import { design } from "./design.svelte";
import { flowName, liftingOut, stepping } from "./flows";
import * as g from "./geometry";
import { isBare, namesOf } from "./names";
import { add, move, onAdded, remove, unwrap, type Operation, type Relation } from "./operations";
import { isHeld, isLinedUp, liningUp, rehoming, reshaping } from "./reshaping";
import { sharingOf } from "./sharing";
import { sure } from "./sure";
import { outermost, type Box } from "./tree";
import { view } from "./view.svelte";

const MS_OF_ONE_NUDGE = 1000;

/** In the order of drawing, without the card itself and without what is locked. */
export const chosen = () =>
  outermost(
    design.boxes.filter(
      (box) => design.selected.includes(box) && box.parent && box.tag && !view.isLocked(box),
    ),
  );

/** A cell of a table is moved by moving the table. */
export function movable(orHolder = false): Box[] {
  const holder = (box: Box): Box => (isHeld(box) && box.parent?.parent ? holder(box.parent) : box);
  const boxes = outermost([...new Set(chosen().map((box) => (orHolder ? holder(box) : box)))]);
  return boxes.filter((box) => box.state === "placed" && !isHeld(box));
}

function moveBy(what: string, boxes: Box[], ways: g.Point[], group?: string) {
  const to = new Map<string, g.Pose>();
  const operations = boxes.flatMap((box, index) => {
    const pose = g.carried(box, poses.settled(box), g.shift(sure(ways[index])));
    to.set(box.key, pose);
    return isLinedUp(box) ? liftingOut(box, pose.area) : reshaping(box, pose, poses.settled(box));
  });
  return poses.save(`${what} ${namesOf(boxes)}`, operations, to, group);
}

let nudges = { group: "", keys: "", at: 0 };

export async function nudge(way: g.Point) {
  if (movable(true).some(isLinedUp)) await design.drawn();
  const [boxes, keys, at] = [movable(true), design.keys.join(), performance.now()];
  const [first] = boxes;
  if (!first) return;
  const goesOn = keys === nudges.keys && at - nudges.at < MS_OF_ONE_NUDGE;
  nudges = { group: goesOn ? nudges.group : crypto.randomUUID(), keys, at };
  if (boxes.length > 1 || !isLinedUp(first))
    return moveBy(
      "moving",
      boxes,
      boxes.map(() => way),
      nudges.group,
    );
  const along = way[first.flow === "across" ? 0 : 1];
  const step = along && stepping(first, along > 0);
  if (step) return void design.edit(`reordering ${namesOf(boxes)}`, [step]);
  offerLifting(first);
}

/** The toast covers the note under the card, so it says itself what else would change. */
export function offerLifting(box: Box, area?: g.Area) {
  const action = { label: "Lift it out", run: () => liftOut(sure(design.box(box.key)), area) };
  const sharing = sharingOf(box, design.boxes, design.state?.file ?? "");
  toast(`Its ${flowName(box)} keeps it in line. ${sharing ?? ""}`.trim(), { action });
}

export function liftOut(box: Box, area = box.area) {
  void design.edit(`lifting out ${namesOf([box])}`, liftingOut(box, area));
}

const along = (axis: g.Axis, ways: number[]) =>
  ways.map((by): g.Point => (axis ? [0, by] : [by, 0]));
const boundsOf = (boxes: Box[]) => boxes.map((box) => g.boundsOnCard(box, poses.settled(box)));

/** Several with each other. One with what it lies in, which on the card is the safe zone. */
export function align(axis: g.Axis, share: number) {
  const boxes = movable(true);
  const parent = boxes[0]?.parent;
  if (!parent) return;
  const room = parent.parent
    ? g.boundsOf(g.cornersOf({ area: parent.inner, matrix: parent.transform }))
    : g.grown(parent.area, -(design.deck?.safe ?? 0));
  const within = boxes.length > 1 ? poses.frame(boxes).area : room;
  return moveBy("aligning", boxes, along(axis, aligning(boundsOf(boxes), within, axis, share)));
}

export function distribute(axis: g.Axis) {
  const boxes = movable(true);
  if (boxes.length > 2)
    return moveBy("spacing", boxes, along(axis, distributing(boundsOf(boxes), axis)));
}

export function removeChosen(verb = "deleting") {
  const boxes = chosen();
  void design.edit(`${verb} ${namesOf(boxes)}`, boxes.map(remove));
  if (boxes.length) design.keys = [];
}

export async function restack(forward: boolean, allTheWay: boolean) {
  await design.drawn();
  const boxes = chosen();
  const operations = (forward === allTheWay ? boxes : boxes.toReversed()).flatMap((box) => {
    const line = forward ? sure(box.parent).children : sure(box.parent).children.toReversed();
    const ahead = line
      .slice(line.indexOf(box))
      .filter(
        ({ tag }) => tag?.file === sure(box.tag).file && !boxes.some((each) => each.tag === tag),
      )
      .filter(({ tag }) => sure(tag).parent === sure(box.tag).parent);
    const anchor = ahead.at(allTheWay ? -1 : 0);
    return anchor ? [move(box, forward ? "after" : "before", anchor)] : [];
  });
  // Each goes next to the same anchor, so the one that is moved last ends up nearest to it.
  if (allTheWay) operations.reverse();
  void design.edit(`moving ${namesOf(boxes)} ${forward ? "forward" : "backward"}`, operations);
}

/** As in the layers. They stay where they are on the card, unless a row or a column takes them in. */
export function relocate(boxes: Box[], relation: Relation, anchor: Box) {
  const home = relation === "inside" ? anchor : sure(anchor.parent);
  const operations = (relation === "after" ? boxes.toReversed() : boxes).flatMap((box) => {
    const stays = box.parent === home || home.holds !== "elements";
    const placing = stays ? [] : home.linesUp ? liningUp(box) : rehoming(box, home);
    return [...placing, move(box, relation, anchor)];
  });
  return poses.save(`reordering ${namesOf(boxes)}`, operations, new Map());
}

export async function group() {
  await design.drawn();
  const boxes = chosen().filter((box) => !isHeld(box));
  const last = boxes.at(-1);
  if (!last) return;
  const home = sure(last.parent);
  if (boxes.some((box) => box.parent !== home))
    throw new Error("These lie in different groups. Drag them next to each other in Layers first.");
  const inside: Operation[] = boxes.map((box) => ({ ...move(box, "inside", box), anchor: -1 }));
  let code: string;
  let placing: Operation[] = [];
  if (boxes.every(isLinedUp)) {
    code = `<${home.name} id="Group"/>`;
    for (const name of ["gap", "align"]) {
      const value = home.tag?.attributes[name]?.code;
      if (value)
        placing.push(
          onAdded({ op: "set", file: sure(last.tag).file, tag: 0, name, value, isCode: true }),
        );
    }
  } else {
    const room = g.boundsOf(
      boxes.flatMap((box) => g.cornersOf({ area: box.area, matrix: g.SAME })),
    );
    const [x, y, width, height] = room.map((n, at) =>
      Number((n - (at < 2 ? sure(home.inner[at]) : 0)).toFixed(2)),
    );
    code = `<box id="Group" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
    placing = boxes.flatMap((box) => rehoming(box, home, box.area, room));
  }
  const operations = [add(code, "after", last), ...placing, ...inside];
  if (await poses.agrees(operations))
    void design.edit(`grouping ${namesOf(boxes)}`, operations, { selects: true });
}

export const canUngroup = (box: Box) =>
  box.holds === "elements" && box.children.length > 0 && !isHeld(sure(box.children[0]));

/** A group that draws something itself stays, as a shape under what it held. */
export async function ungroup() {
  await design.drawn();
  const groups = chosen().filter(canUngroup);
  const operations = groups.flatMap((box) => {
    if (
      box.children.some(
        ({ tag }) => tag?.parent !== sure(box.tag).at || tag.file !== sure(box.tag).file,
      )
    )
      throw new Error("Part of this group is drawn by code elsewhere, so it has to stay together.");
    const staysInLine = isLinedUp(box) && box.linesUp === box.flow;
    const placing = outermost(box.children).flatMap((child) => {
      if (staysInLine || (child.state === "absent" && box.linesUp)) return [];
      return rehoming(child, sure(box.parent));
    });
    const leaving = outermost(box.children)
      .toReversed()
      .map((child) => move(child, "after", box));
    return [...placing, ...(isBare(box) ? [unwrap(box)] : leaving)];
  });
  if (!groups.length || !(await poses.agrees(operations))) return;
  void design.edit(`ungrouping ${namesOf(groups)}`, operations);
  design.select(groups.flatMap((box) => box.children));
}

export function toggleLock() {
  const boxes = design.selected.filter((box) => box.parent);
  view.lock(boxes, !boxes.every(view.hasLock));
}

export function selectAll() {
  const parent = design.selected[0]?.parent ?? design.root;
  design.select(
    parent?.children.filter((box) => box.state === "placed" && !view.isLocked(box)) ?? [],
  );
}
