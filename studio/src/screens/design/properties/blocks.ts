/** The conditions and loops round the selected elements. */
import { design } from "../design.svelte";
import { add, placeOf, set, type Operation } from "../operations";
import type { Box } from "../tree";
import { headOf } from "./bindings/conditions";
import { boxesNow, undrawnCode, untilDrawn } from "./property.svelte";

export type BlockKind = "if" | "for";

const PLACE = ["x", "y", "right", "bottom"];

const ownIndex = ({ tag }: Box, kind: BlockKind) =>
  tag?.blocks.findLastIndex((block) => block.kind === kind && block.isOwn) ?? -1;

/** Empty if it has none of its own. */
export const ownHead = (box: Box, kind: BlockKind) =>
  undrawnCode(`${box.key} {% ${kind}`) ?? headOf(box.tag?.blocks[ownIndex(box, kind)]?.head ?? "");

/** Repeats that are placed freely would lie on top of each other, so they get a row in their place. */
function intoRow(box: Box): Operation[] {
  const { file, tag } = placeOf(box);
  const moved = Object.entries(box.tag?.attributes ?? {}).filter(([name]) => PLACE.includes(name));
  const [width = "", height = ""] = box.area
    .slice(2)
    .map((side) => String(Number(side.toFixed(1))));
  const sizes = Object.entries({ width, height }).filter(
    ([name]) => !/^[\d.]+[a-z]*$/.test(box.values[name] ?? ""),
  );
  const inRow = (name: string, value: string): Operation => ({
    op: "set",
    file,
    tag: -1,
    name,
    value,
    isCode: true,
  });
  return [
    add('<row gap="0.5" align="start"/>', "before", box),
    ...moved.flatMap(([name, { code }]) => [inRow(name, code), set(box, name, null)]),
    ...(box.holds === "text" ? [] : sizes.map(([name, size]) => set(box, name, size))),
    { op: "move", file, tag, relation: "inside", anchor: -1 },
  ];
}

/** An empty head takes the block away. */
export async function saveHead(keys: string[], kind: BlockKind, head: string, group?: string) {
  for (const key of keys) untilDrawn(`${key} {% ${kind}`, head, false);
  // Which blocks an element has is known only once the edits before this one are drawn.
  if (design.isBehind) await design.drawn();
  const boxes = boxesNow(keys);
  const operations = boxes.flatMap((box): Operation[] => {
    const index = ownIndex(box, kind);
    const block: Operation = {
      op: "block",
      ...placeOf(box),
      kind,
      index: index < 0 ? null : index,
      head: head || null,
    };
    const needsRow =
      kind === "for" && head && index < 0 && !box.flow && box.state === "placed" && !boxes[1];
    return needsRow ? [...intoRow(box), block] : [block];
  });
  void design.edit(
    kind === "if" ? "the change of when it shows" : "the change of its repeats",
    operations,
    { group },
  );
  for (const key of keys) untilDrawn(`${key} {% ${kind}`, head);
}
