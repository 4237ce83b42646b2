/** What else an edit to an element will change. */
import { counted } from "@/ui/words";
import type { Box } from "./tree";

export const alsoChanged = (selected: Box[], boxes: Box[]) =>
  boxes.filter(
    (box) => !selected.includes(box) && selected.some(({ tag }) => tag && tag === box.tag),
  );

/** `file` is the layout of the shown side. */
export function sharingOf(box: Box, boxes: Box[], file: string | null): string | null {
  if (!box.tag) return "This comes from the card’s own text, so it is changed in Cards.";
  const others = alsoChanged([box], boxes).length;
  const outlined = others
    ? ` the ${others > 1 ? counted(others, "other") : "other one"} outlined here`
    : "";
  const macro = box.tag.blocks.findLast((block) => block.kind === "macro");
  const where = box.tag.file === file ? "" : box.tag.file.split("/").at(-1);
  if (macro) {
    const name = /macro\s+([^\s(]+)/.exec(macro.head)?.[1]?.replaceAll("_", " ");
    return `Part of the shared piece “${name}”${where && ` in ${where}`}. A change goes to${outlined && `${outlined} and`} every card that uses it.`;
  }
  if (where)
    return `This comes from ${where}. A change goes to${outlined && `${outlined} and`} every design built on it.`;
  if (box.tag.blocks.some((block) => block.kind === "for"))
    return `This is repeated. A change goes to${outlined || " every repeat"}.`;
  return null;
}
