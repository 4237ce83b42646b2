/** Elements that a row or a column lines up. */
import { apply, centreOf, endOf, inverse, type Area, type Axis, type Point } from "./geometry";
import { move, type Operation } from "./operations";
import { isLinedUp, rehoming } from "./reshaping";
import { sure } from "./sure";
import { lineage, type Box } from "./tree";

export const flowName = (box: Box) => (box.flow === "across" ? "row" : "column");

const neighbours = (box: Box) =>
  sure(box.parent).children.filter((each) => isLinedUp(each) && each.state === "placed");

/** The blocks that it stands in with others, as text to compare. */
export const surroundings = ({ tag }: Box) =>
  `${tag?.file} ${tag?.blocks.flatMap((block) => (block.isOwn ? [] : block.span[0])).join()}`;

/** Where it would go if dropped at a point of the card, and the line that shows so. */
export function reordering(box: Box, point: Point) {
  const axis: Axis = box.flow === "across" ? 0 : 1;
  const [all, at] = [neighbours(box), apply(inverse(box.outer), point)];
  const distance = ({ area }: Box) =>
    Math.hypot(
      ...([0, 1] as const).map((n) => Math.max(0, area[n] - at[n], at[n] - endOf(area, n))),
    );
  const nearest = all.toSorted((a, b) => distance(a) - distance(b))[0];
  if (!nearest || nearest.tag === box.tag || nearest.tag?.file !== box.tag?.file) return null;
  const isAfter = at[axis] > centreOf(nearest.area)[axis];
  if (all[all.indexOf(nearest) + (isAfter ? 1 : -1)] === box) return null;
  const line = nearest.area
    .with(axis, isAfter ? endOf(nearest.area, axis) : nearest.area[axis])
    .with(axis + 2, 0) as Area;
  return { operation: move(box, isAfter ? "after" : "before", nearest), line };
}

/** One place on, or back. */
export function stepping(box: Box, forward: boolean): Operation | null {
  const all = neighbours(box).filter((each) => each === box || each.tag !== box.tag);
  const next = all[all.indexOf(box) + (forward ? 1 : -1)];
  return next ? move(box, forward ? "after" : "before", next) : null;
}

/** With any of these, its height was chosen, or it would look different if it were taller. */
const NEEDING_HEIGHT = ["height", "max-height", "grow", "fill", "stroke", "rotate", "flip"].concat(
  ["mask", "avoid", "valign", "justify", "wrap", "columns", "shape", "arc", "path"],
  ["overflow"],
);

/** Words keep room for other cards' longer ones: without a height, they reach the far edge. */
export function liftingOut(box: Box, area = box.area): Operation[] {
  const isOpen =
    (box.name === "text" || box.name === "column") &&
    !NEEDING_HEIGHT.some((name) => box.tag?.attributes[name]) &&
    !box.children.some(({ values }) =>
      ["grow", "x", "y", "right", "bottom"].some((n) => n in values),
    );
  return leaving(box, area).map((each) =>
    isOpen && each.op === "set" && each.name === "height" ? { ...each, name: "min-height" } : each,
  );
}

/** It leaves the rows and columns round it if it can, as they may shrink or shift without it. */
function leaving(box: Box, area: Area): Operation[] {
  const top = sure(lineage(box).findLast((each) => !isLinedUp(each)));
  if (surroundings(top) !== surroundings(box) || top.tag?.blocks.some((block) => block.isOwn))
    return rehoming(box, sure(box.parent), area);
  if (!top.parent) return rehoming(box, top, area);
  return [...rehoming(box, top.parent, area), move(box, "after", top)];
}
