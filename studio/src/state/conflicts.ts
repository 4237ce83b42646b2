import { isSame } from "@/game/values";
import type { ConflictingValue } from "@/protocol";
import type { Change, Edit } from "./edit-queue";

function isAbout(conflict: ConflictingValue, change: Change): boolean {
  const path = "path" in change ? change.path : "file" in change ? [change.file] : null;
  return isSame(path, conflict.path) && conflict.card === ("card" in change ? change.card : null);
}

/** The edit as if it had been made from the other side's values, so that it replaces them. */
export function overruling(edit: Edit, conflicts: ConflictingValue[]): Edit {
  const changes = edit.changes.map((change) => {
    const conflict = conflicts.find((each) => isAbout(each, change));
    if (!conflict) return change;
    return change.kind === "add_file"
      ? { ...change, replace: true }
      : ({ ...change, old: conflict.theirs } as Change);
  });
  return { ...edit, changes };
}

/** The edit without the cards' values that are in conflict. Other changes belong together. */
export function yielding(edit: Edit, conflicts: ConflictingValue[]): Edit {
  const areSeparate = edit.changes.every(({ kind }) =>
    ["set_value", "set_translation", "add_cards"].includes(kind),
  );
  return {
    ...edit,
    changes: edit.changes.filter(
      (change) => areSeparate && !conflicts.some((each) => isAbout(each, change)),
    ),
  };
}

/** What the user last typed there, which may be later than what the server saw. */
export function mine(edit: Edit, conflict: ConflictingValue) {
  const change = edit.changes.find((each) => isAbout(conflict, each));
  return (change && typedIn(change)) ?? conflict.yours;
}

export const typedIn = (change: Change) =>
  "value" in change
    ? change.value
    : "text" in change
      ? change.text
      : "rows" in change
        ? change.rows
        : undefined;
