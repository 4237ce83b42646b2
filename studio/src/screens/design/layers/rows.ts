/** The layers as a list. What lies on top comes first, but a row or a column reads in its own order. */
import type { Relation } from "../operations";
import { sure } from "../sure";
import { isInside, type Box } from "../tree";

export interface Row {
  box: Box;
  depth: number;
  /** How many elements its tag makes here. Only the first is listed. */
  count: number;
  hasChildren: boolean;
}

const readsForward = (box: Box) =>
  !!box.linesUp || box.holds !== "elements" || box.name === "edges";

export function rowsOf(parent: Box, isOpen: (box: Box) => boolean, depth = 0): Row[] {
  const isRepeat = (box: Box) => box.tag?.blocks.some(({ kind }) => kind === "for");
  const sets = [...Map.groupBy(parent.children, (box) => (isRepeat(box) ? box.tag : box)).values()];
  return (readsForward(parent) ? sets : sets.toReversed()).flatMap((boxes) => {
    const box = sure(boxes[0]);
    const hasChildren = box.holds !== "text" && box.children.length > 0;
    const row = { box, depth, count: boxes.length, hasChildren };
    return [row, ...(hasChildren && isOpen(box) ? rowsOf(box, isOpen, depth + 1) : [])];
  });
}

export interface Landing {
  anchor: Box;
  relation: Relation;
  edge: "above" | "below" | "inside";
}

/** `share` is how far down the anchor's row the pointer is. */
export function landing(boxes: Box[], anchor: Box, share: number): Landing | null {
  if (boxes.some((box) => box.tag === anchor.tag || isInside(anchor, box))) return null;
  if (anchor.holds === "elements" && share > 0.3 && share < 0.7)
    return { anchor, relation: "inside", edge: "inside" };
  const isAbove = share < 0.5;
  const relation = isAbove === readsForward(sure(anchor.parent)) ? "before" : "after";
  return { anchor, relation, edge: isAbove ? "above" : "below" };
}
