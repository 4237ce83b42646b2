/** Copy, cut, paste and duplicate. What is copied is the element's code, so it can go to any game. */
import { chosen, removeChosen } from "./actions";
import { addCode, addText, topmost } from "./adding/adding";
import { design } from "./design.svelte";
import { carried, poseOf, shift } from "./geometry";
import { namesOf } from "./names";
import { add, onAdded, set, type Operation } from "./operations";
import { portable } from "./portable";
import { isHeld, isLinedUp, rehoming, reshaping } from "./reshaping";
import { sure } from "./sure";
import { lineage, type Box } from "./tree";

const MM_APART = 2;

let copied: { text: string; pieces: { box: Box; code: string }[]; pastes: number } | null = null;

/** Its later lines without the indent that its first has lost. */
function dedented(code: string): string {
  const indent = /\n([ \t]*)[^\n]*$/.exec(code)?.[1];
  return indent ? code.replaceAll(`\n${indent}`, "\n") : code;
}

function copying(box: Box, apart: number, index: number): Operation[] {
  const code = dedented(design.source(box, box.tag?.extent)) || portable(box, design.source);
  const isFree = !isLinedUp(box) && !isHeld(box) && box.state === "placed";
  const moving = isFree ? reshaping(box, carried(box, poseOf(box), shift([apart, apart]))) : [];
  const naming = box.tag?.attributes.id?.isLiteral ? [set(box, "id", `${box.values.id} copy`)] : [];
  return [add(code, "after", box), ...[...moving, ...naming].map((each) => onAdded(each, index))];
}

export function duplicate(boxes = chosen(), apart = MM_APART) {
  const operations = boxes.flatMap((box, at) => {
    const earlier = boxes.slice(0, at).filter(({ tag }) => tag?.file === box.tag?.file);
    return copying(box, apart, earlier.length);
  });
  void design.edit(`duplicating ${namesOf(boxes)}`, operations, { selects: true });
}

/** Gives the text for the system's clipboard. */
export function copy(): string {
  const pieces = chosen().map((box) => ({ box, code: dedented(portable(box, design.source)) }));
  const text = pieces.map(({ code }) => code).join("\n");
  if (text) copied = { text, pieces, pastes: 0 };
  return text;
}

export function cut(): string {
  const text = copy();
  removeChosen("cutting");
  return text;
}

export const canPaste = () => copied !== null;

export function paste(text = copied?.text ?? "") {
  if (!design.root || !text.trim()) return;
  if (text.replaceAll("\r\n", "\n") !== copied?.text)
    return /^\s*(<[a-z]|\{%)/.test(text) ? addCode("pasting", text) : addText(text.trim());
  const boxes = copied.pieces.map(({ box }) => box);
  const originals = boxes.flatMap(({ key }) => design.box(key) ?? []);
  if (originals.length === boxes.length) return duplicate(originals, MM_APART * ++copied.pastes);
  const [relation, anchor] = topmost();
  const operations = copied.pieces.flatMap(({ box, code }, index) => {
    const placing = rehoming(box, sure(lineage(box)[0]), box.area, sure(design.root).inner);
    const own = placing.filter(
      (each) => each.op !== "set" || !each.isCode || !each.value?.includes("{"),
    );
    const adding = add(code, relation, anchor);
    const last = index && relation === "after" ? onAdded(adding, index - 1) : adding;
    return [last, ...own.map((each) => ({ ...onAdded(each, index), file: adding.file }))];
  });
  void design.edit(`pasting ${namesOf(boxes)}`, operations, { selects: true });
}
