/** What can be done to an element. `design.edit` saves a list of these as one step of undo. */
import type { EditLayout } from "@/protocol";
import type { Box } from "./tree";

export type Step = EditLayout["step"];
export type Relation = "before" | "after" | "inside";
export type Operation = Step[number] & { file: string };

/** Throws, in words for the user, if no layout spells the element out. */
export function placeOf({ tag }: Box) {
  if (!tag) throw new Error("This comes from the card's own text. Change it in Cards.");
  return { file: tag.file, tag: tag.at };
}

/** Null removes the attribute. Code, such as `{{ card.cost }}`, is written as it is. */
export const set = (box: Box, name: string, value: string | null, isCode = false): Operation => ({
  op: "set",
  ...placeOf(box),
  name,
  value,
  isCode,
});

export const setContent = (box: Box, value: string, isCode = false): Operation => ({
  op: "content",
  ...placeOf(box),
  value,
  isCode,
});

export const add = (code: string, relation: Relation, anchor: Box): Operation => ({
  op: "add",
  ...placeOf(anchor),
  code,
  relation,
});

export function move(box: Box, relation: Relation, anchor: Box): Operation {
  const [from, to] = [placeOf(box), placeOf(anchor)];
  if (from.file !== to.file)
    throw new Error("These two are written in different files. Cut it, and paste it there.");
  return { op: "move", ...from, relation, anchor: to.tag };
}

export const remove = (box: Box): Operation => ({ op: "remove", ...placeOf(box) });

export const unwrap = (box: Box): Operation => ({ op: "unwrap", ...placeOf(box) });

/** The same for an element that an earlier operation of the step adds, counting from 0. */
export const onAdded = (operation: Operation, index = 0): Operation => ({
  ...operation,
  tag: -1 - index,
});

/** The operations for each file. */
export function stepsOf(operations: Operation[]): Map<string, Step> {
  const steps = new Map<string, Step>();
  for (const { file, ...operation } of operations)
    steps.set(file, [...(steps.get(file) ?? []), operation]);
  return steps;
}

/** The same step for a text in which the tags have moved. A tag that has gone matches nothing. */
export function movedStep(step: Step, moved: Record<string, number> | null): Step {
  const now = (at: number) => (at < 0 || !moved ? at : (moved[at] ?? Number.MAX_SAFE_INTEGER));
  return step.map((each) => ({
    ...each,
    tag: now(each.tag),
    ...("anchor" in each && { anchor: now(each.anchor) }),
  }));
}
