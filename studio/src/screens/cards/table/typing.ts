/** What the keys do, among the cells and inside one. */
import { HISTORY_KEYS } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { actionFor, hasMod, pressed } from "@/ui/keys";
import { toast } from "@/ui/toasts.svelte";
import { remove } from "../actions";
import { openCard } from "../view.svelte";
import { jumped, moved, type Spot } from "./areas";
import { lockOf, takesText, valueIn } from "./cells";
import { duplicateRows } from "./menus";
import type { Sheet } from "./sheet.svelte";
import { completed } from "./texts";
import { clear, fill } from "./filling";
import { write } from "./writing";

const ARROWS: Record<string, Spot> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** After some Tabs, Enter goes back to the column where they began. */
let tabbedFrom: { spot: Spot; column: number } | undefined;

export const choicesOf = ({ column }: Sheet) =>
  column && !column.translation && ["choice", "ref"].includes(column.field.type ?? "")
    ? [...new Set(column.field.choices)]
    : [];

/** With `typed`, that takes the place of what the cell holds. */
export function beginTyping(sheet: Sheet, typed?: string) {
  const { card, column, cursor } = sheet;
  if (!column || !sheet.rowCount) return;
  const lock = card ? lockOf(card, column) : column.field.locked;
  if (lock) return toast(lock, { topic: "lock" });
  if (card && !takesText(card, column)) return openCard(card.key, column.field.key);
  sheet.select(cursor);
  sheet.reveal(cursor);
  const text = typed ?? sheet.textAt(cursor);
  const old = { text: sheet.textAt(cursor), value: card ? valueIn(card, column) : "" };
  sheet.typing = { spot: cursor, card, column, text, old, isQuick: typed !== undefined };
}

export function endTyping(sheet: Sheet) {
  if (!sheet.typing) return;
  const { spot, column, text, old, card: began } = sheet.typing;
  sheet.typing = null;
  if (text === old.text) return;
  const card = began ? game.card(began.key) : sheet.cards[spot.row];
  const what = card
    ? `the change to the ${column.label} of ${card.title}`
    : `adding a card to ${sheet.deck.name}`;
  const row = began ? sheet.filledRows : spot.row;
  const entry = completed(text, choicesOf(sheet));
  void write(sheet, what, [{ card, row, column, entry, old: began && old.value }]);
}

function step(sheet: Sheet, key: "Tab" | "Enter", isBack: boolean) {
  const { row, column } = sheet.cursor;
  const isRun = tabbedFrom?.spot.row === row && tabbedFrom.spot.column === column;
  const [start, way] = [(isRun ? tabbedFrom?.column : undefined) ?? column, isBack ? -1 : 1];
  if (key === "Enter") return sheet.go({ row: row + way, column: start });
  const at = Math.max(0, row * sheet.columns.length + column + way);
  const next = { row: Math.floor(at / sheet.columns.length), column: at % sheet.columns.length };
  if (next.row < sheet.rowCount) sheet.go(next);
  tabbedFrom = { spot: sheet.cursor, column: next.row === row ? start : next.column };
}

/** Gives whether the key has been dealt with. */
export function keyInCell(sheet: Sheet, event: KeyboardEvent): boolean {
  const { key, shiftKey } = event;
  const arrow = sheet.typing?.isQuick && !shiftKey && ARROWS[key];
  if (key === "Escape") sheet.typing = null;
  else if (key === "Enter" && (event.altKey || event.ctrlKey || event.metaKey))
    document.execCommand("insertLineBreak"); // Nothing newer keeps the field's own undo.
  else if (key === "Enter" || key === "Tab" || arrow) {
    endTyping(sheet);
    if (arrow) sheet.go(moved(sheet.cursor, arrow));
    else step(sheet, key === "Tab" ? key : "Enter", shiftKey);
  } else return false;
  return true;
}

function destination(sheet: Sheet, event: KeyboardEvent, page: number): Spot | undefined {
  const [from, whole] = [event.shiftKey ? sheet.corner : sheet.cursor, sheet.whole];
  const [arrow, isFar] = [ARROWS[event.key], hasMod(event)];
  if (arrow)
    return isFar
      ? jumped(from, arrow, whole, (at) => Boolean(sheet.textAt(at)))
      : moved(from, arrow);
  return {
    Home: { row: isFar ? 0 : from.row, column: 0 },
    End: { row: isFar ? whole.bottom : from.row, column: whole.right },
    PageUp: { ...from, row: from.row - page },
    PageDown: { ...from, row: from.row + page },
  }[event.key];
}

export function keyAmongCells(sheet: Sheet, event: KeyboardEvent, page: number): boolean {
  const { cursor, corner, whole } = sheet;
  if (pressed(event, "Shift+Tab") && !cursor.row && !cursor.column) return false;
  const removeRows = () => remove(sheet.chosen);
  const actions: Record<string, () => unknown> = {
    Enter: () => beginTyping(sheet),
    F2: () => beginTyping(sheet),
    Tab: () => step(sheet, "Tab", false),
    "Shift+Tab": () => step(sheet, "Tab", true),
    "Shift+Enter": () => step(sheet, "Enter", true),
    Delete: () => clear(sheet),
    Backspace: () => clear(sheet),
    "Mod+Enter": () => sheet.card && openCard(sheet.card.key, sheet.column?.field.key),
    "Mod+A": () => sheet.select({ row: 0, column: 0 }, { row: whole.bottom, column: whole.right }),
    "Mod+D": () => fill(sheet, "down"),
    "Mod+R": () => fill(sheet, "right"),
    "Mod+Shift+D": () => duplicateRows(sheet),
    "Mod+Delete": removeRows,
    "Mod+Backspace": removeRows,
    ...HISTORY_KEYS,
  };
  const spot = event.altKey ? undefined : destination(sheet, event, page);
  const action = actionFor(event, actions);
  if (spot) sheet.go(spot, event.shiftKey);
  else if (action) action();
  else if (event.key === " " && event.shiftKey)
    sheet.select({ ...cursor, column: 0 }, { ...corner, column: whole.right });
  else if (event.key === " " && event.ctrlKey)
    sheet.select({ ...cursor, row: 0 }, { ...corner, row: whole.bottom });
  else return false;
  return true;
}
