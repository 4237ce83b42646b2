/** The attributes to change so that an element lies elsewhere, however its place is written. */
import { AXES, around, apply, centreOf, chain, endOf, inverse, poseOf, sizeOf } from "./geometry";
import type { Area, Axis, Pose } from "./geometry";
import { placeOf, set, type Operation } from "./operations";
import { sure } from "./sure";
import { lineage, type Box } from "./tree";

const NAMES = [
  { near: "x", far: "right", size: "width" },
  { near: "y", far: "bottom", size: "height" },
] as const;
const INHERITED = [
  "font",
  "size",
  "weight",
  "style",
  "color",
  "line-height",
  "letter-spacing",
].concat("case", "hyphenate", "features");

const differs = (one: number, other = 0) => Math.abs(one - other) > 0.004;
const spelled = (number: number) => String(Number(number.toFixed(2)));

export const isLinedUp = (box: Box) => box.flow === "across" || box.flow === "down";

/** A table places its rows and cells, and `edges` its children. */
export const isHeld = ({ parent, state }: Box) =>
  !parent || state === "inline" || parent.holds !== "elements" || parent.name === "edges";

function shifting(box: Box, name: string, now: number, by: number, whole: number): Operation {
  const written = box.tag?.attributes[name];
  const isNumber = box.state === "absent" || /^[-+.\d]/.test(box.values[name] ?? "");
  const replace = !!written && !written.isLiteral && !(written.canShift && isNumber);
  return { op: "shift", ...placeOf(box), name, now, by, whole, dpi: box.dpi, replace };
}

/** The code that these operations would put a plain number in place of. */
export function replacedCode(boxes: Box[], operations: Operation[]): [string, string][] {
  return operations.flatMap((each): [string, string][] => {
    const tag = boxes.find(({ tag }) => tag?.at === each.tag && tag.file === each.file)?.tag;
    const old = each.op === "shift" && each.replace && tag?.attributes[each.name];
    return old ? [[each.name, old.code]] : [];
  });
}

/** `from` and `to` count from the same corner as `room` and `newRoom`, its parent's padded box. */
function alongAxis(box: Box, axis: Axis, [from, to]: [Area, Area], [room, newRoom]: [Area, Area]) {
  const { near, far, size } = NAMES[axis];
  const measures = (area: Area, within: Area) => ({
    [near]: area[axis] - within[axis],
    [far]: endOf(within, axis) - endOf(area, axis),
    [size]: sizeOf(area, axis),
  });
  const [old, wanted] = [measures(from, room), measures(to, newRoom)];
  const has = (name: string) =>
    name in (box.state === "absent" ? (box.tag?.attributes ?? {}) : box.values);
  const isResized = differs(sure(old[size]), wanted[size]);
  const wasCentred = box.values[near] === "center";
  const isCentred = wasCentred && !differs(sure(wanted[near]), wanted[far]);
  const names: string[] = [];

  if (!isLinedUp(box) && !isCentred && (has(near) || !has(far))) names.push(near);
  if (has(far) && !wasCentred) names.push(far);
  const isStretched = has(near) && has(far) && !wasCentred;
  // Left without a size it would reach the far edge, and so shrink as it moves.
  const wouldReach = wasCentred ? !isCentred : !box.fits[axis] && differs(sure(wanted[far]));
  const needsSize = !has(size) && !isStretched && (isResized || (wouldReach && !isLinedUp(box)));
  if (has(size) || needsSize) names.push(size);

  const [whole, newWhole] = [sizeOf(room, axis), sizeOf(newRoom, axis)];
  return names.flatMap((name) => {
    const isShare = differs(whole, newWhole) && box.values[name]?.endsWith("%");
    const now = isShare ? (parseFloat(sure(box.values[name])) * newWhole) / 100 : sure(old[name]);
    const isNew = name === size ? needsSize : name === near && wasCentred;
    const by = sure(wanted[name]) - now;
    return differs(by) || isNew ? [shifting(box, name, now, by, newWhole)] : [];
  });
}

function placing(box: Box, from: Area, to: Area, newRoom?: Area): Operation[] {
  const room = sure(box.parent).inner;
  const operations = AXES.flatMap((axis) =>
    alongAxis(box, axis, [from, to], [room, newRoom ?? room]),
  );
  const isSet = (name: string) => operations.some((each) => "name" in each && each.name === name);
  for (const axis of AXES) {
    const [{ near, far, size }, other] = [NAMES[axis], NAMES[axis ? 0 : 1].size];
    const isResized = differs(sizeOf(from, axis), sizeOf(to, axis));
    // Given one side alone, a picture would take the other from its proportions.
    const isOpen = !(size in box.values || (near in box.values && far in box.values));
    if (box.keepsShape && isSet(other) && !isSet(size) && isOpen)
      operations.push(shifting(box, size, sizeOf(to, axis), 0, sizeOf(newRoom ?? room, axis)));
    const grows = box.flow === (axis ? "down" : "across") ? ["grow"] : [];
    for (const name of isResized ? [`min-${size}`, `max-${size}`, ...grows] : [])
      if (name in box.values) operations.push(set(box, name, null));
  }
  return operations;
}

export function reshaping(box: Box, to: Pose, from = poseOf(box)): Operation[] {
  const by = to.angle - from.angle;
  const isUpright = !differs(to.angle) && box.tag?.attributes.rotate?.isLiteral;
  const turning = isUpright
    ? set(box, "rotate", null)
    : shifting(box, "rotate", from.angle, by, 100);
  return [
    ...(isHeld(box) ? [] : placing(box, from.area, to.area)),
    ...(differs(by) ? [turning] : []),
  ];
}

/** What it has from these ancestors, written on itself. */
function inheriting(box: Box, left: Box[]): Operation[] {
  return INHERITED.flatMap((name) => {
    const giver = left.findLast((each) => each.tag?.attributes[name]);
    const written = !box.tag?.attributes[name] && giver?.tag?.attributes[name];
    return written ? [set(box, name, written.code, true)] : [];
  });
}

/** Keeps an element where it is on the card, or puts it at `area`, as it gets a new parent. */
export function rehoming(box: Box, home: Box, area = box.area, room = home.inner): Operation[] {
  const centre = apply(chain(box.outer, inverse(home.transform)), centreOf(area));
  const to = around(centre, [area[2], area[3]]);
  const left = lineage(sure(box.parent)).filter((each) => !lineage(home).includes(each));
  const inherited = inheriting(box, left);
  if (!isLinedUp(box) && !isHeld(box)) return [...placing(box, box.area, to, room), ...inherited];
  const place = { x: to[0] - room[0], y: to[1] - room[1], width: to[2], height: to[3] };
  return [
    ...Object.entries(place).map(([name, number]) => set(box, name, spelled(number))),
    ...("grow" in box.values ? [set(box, "grow", null)] : []),
    ...inherited,
  ];
}

/** Makes it take its turn in a row or a column. */
export function liningUp(box: Box): Operation[] {
  return AXES.flatMap((axis) => {
    const { near, far, size } = NAMES[axis];
    const places = [near, far].filter((name) => box.tag?.attributes[name]);
    const keepsSize = places.length && !(size in box.values) && box.holds !== "text";
    return [
      ...places.map((name) => set(box, name, null)),
      ...(keepsSize ? [set(box, size, spelled(sizeOf(box.area, axis)))] : []),
    ];
  });
}
