/** Copying and pasting blocks of cells. */
import { asText } from "@/game/values";
import { edits, newGroup, type Change } from "@/state/edits.svelte";
import { toast } from "@/ui/toasts.svelte";
import { counted } from "@/ui/words";
import { pasteArea, spotsIn } from "./areas";
import { blockText, parseBlock } from "./block";
import type { Entry } from "./cells";
import { areHeadings, isSameHeading } from "./pasted-headings";
import type { Sheet } from "./sheet.svelte";
import { entryAt, headingOf, valueOf, write, writeAt } from "./writing";

/** The clipboard holds only text, so the values with parts that were last copied are kept here. */
let copied: { text: string; entries: Entry[][] } | undefined;

export function copy(sheet: Sheet): string {
  const spots = spotsIn(sheet.area);
  const text = blockText(spots.map((row) => row.map((spot) => sheet.textAt(spot))));
  copied = { text, entries: spots.map((row) => row.map((spot) => entryAt(sheet, spot))) };
  return text;
}

export function paste(sheet: Sheet, text: string) {
  const block =
    copied?.text === text.replace(/\r\n/g, "\n") ? [...copied.entries] : parseBlock(text);
  const first = (block[0] ?? []).map((entry) => asText(valueOf(entry)));
  const known = sheet.columns.map(headingOf);
  if (block[1] && areHeadings(first, known, known[sheet.area.left] ?? ""))
    return pasteUnder(sheet, first, block.slice(1));
  const width = block.reduce((most, row) => Math.max(most, row.length), 1);
  const area = pasteArea(sheet.area, block.length, width);
  const writes = spotsIn(area).flatMap((row, down) =>
    row.flatMap((spot, across) =>
      writeAt(sheet, spot, block[down % block.length]?.[across % width] ?? ""),
    ),
  );
  const done = write(sheet, `pasting ${counted(writes.length, "cell")}`, writes);
  const over = area.right - sheet.whole.right;
  if (over > 0)
    toast(
      `${counted(over, "column")} did not fit. Add more columns, or paste the rows with their headings.`,
      {
        isError: true,
      },
    );
  sheet.select({ row: area.top, column: area.left }, { row: area.bottom, column: area.right });
  return done;
}

/** Each column goes under its own heading, which is added if the deck lacks it. */
async function pasteUnder(sheet: Sheet, headings: string[], rows: Entry[][]) {
  const [{ top }, deck, group] = [sheet.area, sheet.deck.name, newGroup()];
  const what = `pasting ${counted(rows.length, "row")}`;
  const placeOf = (name: string) =>
    sheet.columns.findIndex((column) => isSameHeading(headingOf(column), name));
  const added = headings
    .filter((name) => name.trim() && placeOf(name) < 0)
    .map((name): Change => ({ kind: "add_column", deck, name }));
  if (added.length && !(await edits.save(what, added, { group }))) return;
  if (sheet.deck.name !== deck) return;
  const places = headings.map(placeOf);
  const writes = rows.flatMap((row, down) =>
    places.flatMap((column, at) => writeAt(sheet, { row: top + down, column }, row[at] ?? "")),
  );
  const done = write(sheet, what, writes, group);
  sheet.select({ row: top, column: 0 }, { row: top + rows.length - 1, column: sheet.whole.right });
  return done;
}
