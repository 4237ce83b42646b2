/** The selection's menu, and the keys that do the same. */
import { shortcuts } from "@/ui/keys";
import type { MenuAction, MenuEntry } from "@/ui/types";
import { canPaste, copy, cut, duplicate, paste } from "./clipboard";
import { design } from "./design.svelte";
import { flowName } from "./flows";
import { isHeld, isLinedUp } from "./reshaping";
import { ACTUAL, view } from "./view.svelte";
import * as actions from "./actions";

const toClipboard = (text: string) => navigator.clipboard.writeText(text).catch(() => {});

function selectParent() {
  const parent = design.selected[0]?.parent;
  design.select(parent?.parent ? [parent] : []);
}

function rename() {
  [view.panel, view.naming] = ["layers", design.selected[0]?.key ?? null];
}

/** A text's words are changed, and anything else is entered. */
export function enter() {
  const [box] = design.selected;
  const first = (box ?? design.root)?.children.find((child) => child.state === "placed");
  if (box?.holds === "text") view.typing = view.isLocked(box) ? null : box.key;
  else if (first) design.select([first]);
}

export function menuEntries(): MenuEntry[] {
  const boxes = actions.chosen();
  const [only] = boxes.length === 1 ? boxes : [];
  const some = (label: string, keys: string, run: () => unknown): MenuAction => ({
    label,
    keys,
    run,
    disabled: !boxes.length,
  });
  const isLocked = design.selected.length > 0 && design.selected.every(view.hasLock);
  return [
    ...(only?.holds === "text" ? [some("Change the words", "Enter", enter)] : []),
    ...(only && isLinedUp(only) && !isHeld(only)
      ? [{ label: `Lift out of its ${flowName(only)}`, run: () => actions.liftOut(only) }]
      : []),
    some("Cut", "Mod+X", () => toClipboard(cut())),
    some("Copy", "Mod+C", () => toClipboard(copy())),
    { label: "Paste", keys: "Mod+V", run: () => paste(), disabled: !canPaste() },
    some("Duplicate", "Mod+D", () => duplicate()),
    "separator",
    some("Bring to front", "]", () => actions.restack(true, true)),
    some("Bring forward", "Mod+]", () => actions.restack(true, false)),
    some("Send backward", "Mod+[", () => actions.restack(false, false)),
    some("Send to back", "[", () => actions.restack(false, true)),
    "separator",
    some("Group", "Mod+G", actions.group),
    {
      ...some("Ungroup", "Mod+Shift+G", actions.ungroup),
      disabled: !boxes.some(actions.canUngroup),
    },
    { ...some("Rename", "F2", rename), disabled: !only },
    {
      ...some(isLocked ? "Unlock" : "Lock", "Mod+Shift+L", actions.toggleLock),
      disabled: !design.selected.length,
    },
    "separator",
    { ...some("Delete", "Delete", () => actions.removeChosen()), danger: true },
  ];
}

/** For the canvas and the layers. */
export const editingKeys = shortcuts({
  Delete: () => actions.removeChosen(),
  Backspace: () => actions.removeChosen(),
  F2: rename,
  Escape: selectParent,
  "Mod+A": actions.selectAll,
  "Mod+D": () => duplicate(),
  "Mod+G": actions.group,
  "Mod+Shift+G": actions.ungroup,
  "Mod+Shift+L": actions.toggleLock,
  "]": () => actions.restack(true, true),
  "[": () => actions.restack(false, true),
  "Mod+]": () => actions.restack(true, false),
  "Mod+[": () => actions.restack(false, false),
});

export const zoomKeys = shortcuts({
  "Mod+=": view.zoomIn,
  "Mod++": view.zoomIn,
  "Mod+-": view.zoomOut,
  "Mod+0": view.fit,
  "Mod+1": () => view.zoomTo(ACTUAL),
});
