/** Selecting with the mouse: cells, and whole rows and columns by their headings. */
import { selection } from "@/state/selection.svelte";
import { holds, type Spot } from "./areas";
import type { Sheet } from "./sheet.svelte";
import { endTyping } from "./typing";

const MS_BETWEEN_SCROLLS = 50;

/** `spotAt` gives -1 for a heading, and goes on counting beyond the table's edges. */
export function startSelecting(
  sheet: Sheet,
  press: MouseEvent,
  spotAt: (at: MouseEvent, inHeadings: boolean) => Spot,
) {
  endTyping(sheet);
  sheet.focus();
  const start = spotAt(press, true);
  const [isOfRows, isOfColumns, card] = [start.column < 0, start.row < 0, sheet.cards[start.row]];
  if (start.row >= sheet.rowCount || start.column > sheet.whole.right) return;
  const inside = {
    row: isOfColumns ? sheet.area.top : start.row,
    column: isOfRows ? sheet.area.left : start.column,
  };
  if (press.button && holds(sheet.area, inside)) return;
  if (isOfRows && card && (press.ctrlKey || press.metaKey)) return selection.toggle(card.key);
  const from = press.shiftKey ? sheet.cursor : start;
  let latest = press;

  function extend(to: Spot) {
    sheet.select(
      { row: isOfColumns ? 0 : from.row, column: isOfRows ? 0 : from.column },
      {
        row: isOfColumns ? sheet.whole.bottom : to.row,
        column: isOfRows ? sheet.whole.right : to.column,
      },
    );
  }

  function follow(event = latest) {
    latest = event;
    if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < 4) return;
    extend(spotAt(event, false));
    sheet.reveal({
      row: isOfColumns ? -1 : sheet.corner.row,
      column: isOfRows ? -1 : sheet.corner.column,
    });
  }

  extend(start);
  if (press.button) return;
  const [timer, listening] = [setInterval(follow, MS_BETWEEN_SCROLLS), new AbortController()];
  const { signal } = listening;
  signal.onabort = () => clearInterval(timer);
  addEventListener("mousemove", (event) => (event.buttons ? follow(event) : listening.abort()), {
    signal,
  });
  addEventListener("mouseup", () => listening.abort(), { signal });
}
