/** Which element a point or a marquee means. */
import { apply, boundsOnCard, grown, holds, inverse, overlap, surface } from "../geometry";
import type { Area, Point } from "../geometry";
import { sure } from "../sure";
import { isInside, lineage, outermost, type Box } from "../tree";

/** A container that takes more of the card than this is clicked through. */
const MOST_OF_A_UNIT = 0.45;

export const isOnCard = (box: Box) => box.state === "placed" && !!box.parent;

export const isAt = (box: Box, point: Point, slack = 0) =>
  holds(grown(box.area, slack), apply(inverse(box.transform), point));

let context: OffscreenCanvasRenderingContext2D | undefined;

function isOnOutline(box: Box, point: Point, slack: number): boolean {
  const [path, [x, y]] = [new Path2D(box.outline), apply(inverse(box.transform), point)];
  context ??= sure(new OffscreenCanvas(1, 1).getContext("2d"));
  context.lineWidth = 2 * slack;
  return (
    ("fill" in box.values && context.isPointInPath(path, x, y)) ||
    context.isPointInStroke(path, x, y)
  );
}

function isSeenAt(box: Box, point: Point, slack: number): boolean {
  if (!isAt(box, point, slack)) return false;
  const clips = (outer: Box) => outer.values.clip === "true" && outer.isSolid;
  if (lineage(sure(box.parent)).some((outer) => clips(outer) && !isOnOutline(outer, point, slack)))
    return false;
  if (box.outline && isOnOutline(box, point, slack)) return true;
  const isEmpty =
    (box.name === "image" && !box.values.src) || (box.name === "icon" && !box.values.name);
  const hasContent =
    box.holds === "elements" ? box.name === "pattern" : box.name !== "line" && !isEmpty;
  return hasContent && isAt(box, point);
}

/** Text, frames and ornaments are mostly clear, so something smaller under them comes first. */
export function elementAt(boxes: Box[], point: Point, slack: number): Box | undefined {
  const isTile = (box: Box) => lineage(sure(box.parent)).some((each) => each.name === "pattern");
  const seen = boxes.filter((box) => isOnCard(box) && isSeenAt(box, point, slack) && !isTile(box));
  let found: Box | undefined;
  for (const box of seen.toReversed()) {
    if (!found || (surface(box.area) < surface(found.area) * 0.9 && !isInside(found, box)))
      found = box;
    if (box.isSolid) break;
  }
  return found;
}

/** A badge is taken whole, until something in it is selected. */
export function unitOf(hit: Box, selected: Box[]): Box {
  const [card, ...line] = lineage(hit);
  const isUnit = (box: Box) =>
    surface(box.area) < MOST_OF_A_UNIT * surface(sure(card).area) &&
    !selected.some((each) => isInside(each, box));
  return line.find(isUnit) ?? hit;
}

/** One step further in from what is selected. */
export function deeper(hit: Box, selected: Box[]): Box | undefined {
  const line = lineage(hit);
  const at = line.findLastIndex((box) => selected.includes(box));
  return at > 0 ? (line[at + 1] ?? hit) : undefined;
}

/** Those of which it covers the greater part. */
export function elementsIn(boxes: Box[], marquee: Area): Box[] {
  const isCovered = (box: Box) => {
    const bounds = grown(boundsOnCard(box), 0.01);
    const isLarge = surface(bounds) > MOST_OF_A_UNIT * surface(sure(lineage(box)[0]).area);
    return overlap(bounds, marquee) > (isLarge ? 0.99 : 0.5) * surface(bounds);
  };
  return outermost(boxes.filter((box) => isOnCard(box) && isCovered(box)));
}
