/** The elements of the shown side. Each keeps its key through edits, undo and a change of card. */
import type { BoxState, SideState, TagState } from "@/protocol";
import { sure } from "./sure";

export interface Box extends Omit<BoxState, "tag" | "children"> {
  key: string;
  /** Null if no layout spells it out. The elements of one loop or macro share theirs. */
  tag: TagState | null;
  /** How many px make an inch in its layout. */
  dpi: number;
  parent: Box | null;
  children: Box[];
}

/** For each file, a lasting number for each tag, by its `at`. */
export type TagNumbers = Map<string, Map<number, number>>;

let lastNumber = 0;

export function renumbered(old: TagNumbers, layouts: SideState["layouts"]): TagNumbers {
  const numbers = new Map(old);
  for (const [file, { moved }] of Object.entries(layouts)) {
    const before = [...(old.get(file) ?? [])];
    const after = before.flatMap(([at, number]) => {
      const now = moved ? moved[at] : at;
      return now === undefined ? [] : [[now, number] as const];
    });
    numbers.set(file, new Map(after));
  }
  return numbers;
}

/** In the order of drawing, so the card comes first. New tags are added to `numbers`. */
export function boxesOf({ root, tags, dpi }: SideState, numbers: TagNumbers): Box[] {
  const boxes: Box[] = [];
  const uses = new Map<number, number>();

  function numberOf({ file, at }: TagState): number {
    const own = sure(numbers.get(file));
    return own.get(at) ?? sure(own.set(at, ++lastNumber).get(at));
  }

  function visit(state: BoxState, parent: Box | null): Box {
    const tag = state.tag === null ? null : sure(tags[state.tag]);
    const number = tag ? numberOf(tag) : 0;
    uses.set(number, (uses.get(number) ?? 0) + 1);
    const key = `${number}.${uses.get(number)}`;
    const box: Box = { ...state, key, dpi, tag, parent, children: [] };
    boxes.push(box);
    box.children = state.children.map((child) => visit(child, box));
    return box;
  }

  if (root) visit(root, null);
  return boxes;
}

/** The key of the first element that is made from the same tag. */
export const firstKey = (key: string) => key.replace(/\.\d+$/, ".1");

/** From the card down to the element itself. */
export const lineage = (box: Box): Box[] => (box.parent ? [...lineage(box.parent), box] : [box]);

export const isInside = (box: Box, outer: Box) => box !== outer && lineage(box).includes(outer);

/** Without those that lie in another of them, or that share their tag with an earlier one. */
export const outermost = (boxes: Box[]) =>
  boxes.filter(
    (box, index) =>
      !boxes.some((other, at) => isInside(box, other) || (at < index && other.tag === box.tag)),
  );
