/** Puts a sheet into the rows that Tabulator has on the screen. Text only ever goes in as text. */
import { worstOf } from "@/game/counts";
import { game } from "@/state/game.svelte";
import { selection } from "@/state/selection.svelte";
import { usualOf } from "@/values/kinds";
import { holds } from "./areas";
import { lockOf, lookOf, textIn, valueIn, type Column } from "./cells";
import type { Sheet } from "./sheet.svelte";
import { isFoundIn } from "./texts";

const LONGEST_SHOWN = 300;
const ROWS_MEASURED = 200;

function show(cell: HTMLElement, text: string, marks: Record<string, unknown>) {
  if (cell.textContent !== text) cell.textContent = text;
  for (const [name, value] of Object.entries(marks)) {
    if (!value) cell.removeAttribute(name);
    else if (cell.getAttribute(name) !== String(value)) cell.setAttribute(name, String(value));
  }
}

export function paintRow(sheet: Sheet, element: HTMLElement) {
  const row = Number(element.dataset.row);
  const { area, cursor, pattern, moving } = sheet;
  const [card, isNew] = [sheet.cards[row], row >= sheet.filledRows];
  const [number, ...cells] = element.querySelectorAll<HTMLElement>(".tabulator-cell");
  element.setAttribute("aria-rowindex", String(row + 2));
  if (card) element.dataset.pictureFor = card.key;
  else delete element.dataset.pictureFor;
  if (number)
    show(number, isNew ? "+" : String(row + 1), {
      role: "rowheader",
      "data-current": (row >= area.top && row <= area.bottom) || (card && selection.has(card.key)),
      "data-tone":
        card && worstOf(game.findingsOf(card.key).filter((each) => each.severity !== "note")),
    });
  sheet.columns.forEach((column, at) => {
    const [cell, spot] = [cells[at], { row, column: at }];
    if (!cell) return;
    const text = sheet.textAt(spot);
    const { tone, state } = card ? lookOf(card, column) : {};
    const hint =
      state === "missing"
        ? "Missing"
        : card
          ? !column.translation && usualOf(column.field)
          : isNew && !at && `New ${sheet.deck.kind}…`;
    show(cell, text.slice(0, LONGEST_SHOWN).trimEnd().replaceAll("\n", " ↵ "), {
      "aria-selected": holds(area, spot),
      "aria-readonly": card && Boolean(lockOf(card, column)),
      "data-cursor": row === cursor.row && at === cursor.column,
      "data-handle": card && !card.locked && row === area.bottom && at === area.right,
      "data-filling": sheet.filling && holds(sheet.filling, spot) && !holds(area, spot),
      "data-landing":
        at === moving?.to && at !== moving.from && (at < moving.from ? "left" : "right"),
      "data-tone": tone,
      "data-state": state,
      "data-unprinted": card?.copies === 0,
      "data-hint": !text && hint,
      "data-number": /^[-+]?[\d.,]+$/.test(text || hint || ""),
      "data-found": card && pattern && isFoundIn(valueIn(card, column), pattern),
      dir: "auto",
    });
  });
}

/** Wide enough for its heading and for most of its texts. */
export function fittingWidth(sheet: Sheet, column: Column): number {
  const source = { ...column, translation: undefined };
  const lengths = sheet.cards.slice(0, ROWS_MEASURED).map((card) => textIn(card, source).length);
  const usual = lengths.sort((a, b) => a - b)[Math.floor(lengths.length * 0.9)] ?? 0;
  // An empty column has no role yet.
  const use = column.field.role ?? column.field.key;
  const least = use === "title" ? 140 : use === "text" ? 200 : 72;
  return Math.round(
    Math.min(300, Math.max(least, usual * 7.2 + 22, column.label.length * 7.6 + 62)),
  );
}
