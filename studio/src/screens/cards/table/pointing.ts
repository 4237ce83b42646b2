/** What the mouse does in the table: it selects, fills by the handle, and moves columns. */
import { selection } from "@/state/selection.svelte";
import { hasMod, isMainButton } from "@/ui/keys";
import { grownTo, holds, type Area, type Spot } from "./areas";
import type { Sheet } from "./sheet.svelte";
import { endTyping } from "./typing";
import { fillOver } from "./filling";

const MS_BETWEEN_SCROLLS = 50;

/** It gives -1 for a heading, and goes on counting beyond the table's edges. */
type SpotAt = (at: MouseEvent, inHeadings: boolean) => Spot;

/** `follow` is also called while the mouse rests, so that the table scrolls on. Esc gives up. */
function drag(
  press: MouseEvent,
  follow: (at: MouseEvent) => void,
  end?: (isDone: boolean) => void,
) {
  let [latest, hasMoved] = [press, false];
  function move(event = latest) {
    latest = event;
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= 4;
    if (hasMoved) follow(event);
  }
  const [timer, listening] = [setInterval(move, MS_BETWEEN_SCROLLS), new AbortController()];
  function stop(isDone: boolean) {
    clearInterval(timer);
    listening.abort();
    end?.(isDone);
  }
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    stop(false);
  }
  const { signal } = listening;
  addEventListener("mousemove", (event) => (event.buttons ? move(event) : stop(false)), { signal });
  addEventListener("mouseup", () => stop(true), { signal });
  addEventListener("keydown", onkeydown, { signal, capture: true });
}

function fillTo(sheet: Sheet, area: Area) {
  void fillOver(sheet, sheet.area, area);
  sheet.select({ row: area.top, column: area.left }, { row: area.bottom, column: area.right });
}

export const fillToEnd = (sheet: Sheet) =>
  fillTo(sheet, grownTo(sheet.area, { row: sheet.whole.bottom, column: sheet.area.right }));

export function startFilling(sheet: Sheet, press: MouseEvent, spotAt: SpotAt) {
  endTyping(sheet);
  sheet.focus();
  function follow(event: MouseEvent) {
    const { row, column } = spotAt(event, false);
    const to = {
      row: Math.max(0, Math.min(row, sheet.whole.bottom)),
      column: Math.min(column, sheet.whole.right),
    };
    sheet.filling = grownTo(sheet.area, to);
    sheet.reveal(to);
  }
  drag(press, follow, (isDone) => {
    if (isDone && sheet.filling) fillTo(sheet, sheet.filling);
    sheet.filling = null;
  });
}

function startMoving(sheet: Sheet, press: MouseEvent, spotAt: SpotAt, from: number) {
  function follow(event: MouseEvent) {
    const to = Math.min(spotAt(event, false).column, sheet.whole.right);
    sheet.moving = { from, to };
    sheet.reveal({ row: -1, column: to });
  }
  drag(press, follow, (isDone) => {
    if (isDone && sheet.moving) sheet.moveColumn(from, sheet.moving.to);
    sheet.moving = null;
  });
}

export function startSelecting(sheet: Sheet, press: MouseEvent, spotAt: SpotAt) {
  endTyping(sheet);
  sheet.focus();
  const start = spotAt(press, true);
  const [isOfRows, isOfColumns, card] = [start.column < 0, start.row < 0, sheet.cards[start.row]];
  if (start.row >= sheet.rowCount || start.column > sheet.whole.right) return;
  const inside = {
    row: isOfColumns ? sheet.area.top : start.row,
    column: isOfRows ? sheet.area.left : start.column,
  };
  if (!isMainButton(press) && holds(sheet.area, inside)) return;
  if (isOfRows && card && hasMod(press)) return selection.toggle(card.key);
  const from = press.shiftKey ? sheet.cursor : start;

  function extend(to: Spot) {
    sheet.select(
      { row: isOfColumns ? 0 : from.row, column: isOfRows ? 0 : from.column },
      {
        row: isOfColumns ? sheet.whole.bottom : to.row,
        column: isOfRows ? sheet.whole.right : to.column,
      },
    );
  }

  function follow(event: MouseEvent) {
    extend(spotAt(event, false));
    sheet.reveal({
      row: isOfColumns ? -1 : sheet.corner.row,
      column: isOfRows ? -1 : sheet.corner.column,
    });
  }

  extend(start);
  if (!isMainButton(press)) return;
  if (isOfColumns && !isOfRows && !press.shiftKey) startMoving(sheet, press, spotAt, start.column);
  else drag(press, follow);
}
