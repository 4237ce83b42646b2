/** Everything that writes into cells. Each is one step of undo, however many cells it takes. */
import { asText, isSame, type Value } from "@/game/values";
import type { CardState } from "@/protocol";
import { edits, newGroup, type Change } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { toast } from "@/ui/toasts.svelte";
import { holdTyping } from "@/ui/unfinished.svelte";
import { counted } from "@/ui/words";
import { holds, pasteArea, span, spotsIn, type Area, type Spot } from "./areas";
import { blockText, parseBlock } from "./block";
import { changesFor, valueIn, type Column, type Entry } from "./cells";
import { areHeadings, isSameHeading } from "./pasted-headings";
import { countedOn } from "./series";
import type { ComingRow, Sheet } from "./sheet.svelte";

export interface Write {
  /** Where there is no card, the row says which new one is meant. */
  card: CardState | undefined;
  row: number;
  column: Column;
  entry: Entry;
  /** What it was typed over, if that may have changed since. */
  old?: Value;
}

/** The server makes changes of one kind in one pass, and a translation follows its source. */
const KINDS: Change["kind"][] = ["set_value", "set_translation", "add_cards", "remove_card"];
const valueOf = (entry: Entry) => (typeof entry === "string" ? entry : entry.value);

function writeAt(sheet: Sheet, { row, column }: Spot, entry: Entry): Write[] {
  const own = sheet.columns[column];
  return own ? [{ card: sheet.cards[row], row, column: own, entry }] : [];
}

function entryAt(sheet: Sheet, spot: Spot): Entry {
  const [card, column] = [sheet.cards[spot.row], sheet.columns[spot.column]];
  const value = card && column ? valueIn(card, column) : "";
  return typeof value === "string" || column?.translation ? sheet.textAt(spot) : { value };
}

/** A file has no way to hold a card with nothing in it. */
function isEmptied(card: CardState, changes: Change[]): boolean {
  const values = { ...edits.valuesOf(card) };
  for (const change of changes) {
    if (change.kind === "set_value") values[change.path[0] ?? ""] = change.value;
  }
  const own = Object.entries(values).filter(([key]) => !Object.hasOwn(card.locks, key));
  return changes.some(({ kind }) => kind === "set_value") && own.every(([, value]) => !value);
}

function adding(deck: string, rows: Map<Column, Entry>[]): Change {
  const named = ([{ field, translation }, entry]: [Column, Entry]): [string, Value] => [
    translation?.heading ?? field.label,
    valueOf(entry),
  ];
  const values = rows.map((entries) => Object.fromEntries([...entries].map(named)));
  return { kind: "add_cards", deck, rows: values };
}

function newRows(sheet: Sheet, writes: Write[], refusals: string[]): ComingRow[] {
  const rows: ComingRow[] = [];
  for (const [row, own] of Map.groupBy(writes, (each) => each.row)) {
    const entries = new Map<Column, Entry>();
    const coming = sheet.coming.find((each) => each.row === row);
    for (const { column, entry } of own.filter((each) => coming || each.entry)) {
      const lock = sheet.lock ?? (column.translation ? null : column.field.locked);
      if (lock) refusals.push(lock);
      else (coming?.later ?? entries).set(column, entry);
    }
    if (entries.size) rows.push({ row: sheet.filledRows + rows.length, entries, later: new Map() });
  }
  return rows;
}

/** What is typed into rows that have no card yet cannot wait for one, so it gets cards of its own. */
function rescue(deck: string, coming: ComingRow[]) {
  const rows = coming.map(({ later }) => later).filter((later) => later.size);
  if (rows.length) void edits.save(`adding a card to ${deck}`, [adding(deck, rows)]);
  for (const later of rows) later.clear();
}

export async function write(sheet: Sheet, what: string, writes: Write[], group?: string) {
  const refusals: string[] = [];
  const changes: Change[] = [];
  const byCard = Map.groupBy(writes, ({ card }) => card);
  for (const [card, own] of byCard) {
    if (!card) continue;
    const results = own.map(({ column, entry, old }) => {
      const made = changesFor(card, column, entry);
      if (typeof made === "string" || old === undefined) return made;
      return made.map((change) => ({ ...change, old }) as Change);
    });
    const made = results.flatMap((each) => (typeof each === "string" ? [] : each));
    refusals.push(...results.filter((each) => typeof each === "string"));
    changes.push(
      ...(isEmptied(card, made) ? [{ kind: "remove_card" as const, card: card.key }] : made),
    );
  }
  const rows = newRows(sheet, byCard.get(undefined) ?? [], refusals);
  if (rows.length)
    changes.push(
      adding(
        sheet.deck.name,
        rows.map(({ entries }) => entries),
      ),
    );
  sheet.coming = [...sheet.coming, ...rows];
  sheet.keep([...byCard.keys()].flatMap((card) => card?.key ?? []));
  const removed = changes.filter(({ kind }) => kind === "remove_card").length;
  if (removed) toast(`Removed ${counted(removed, "card")} that had nothing left.`);
  if (refusals[0]) {
    const count = counted(refusals.length, "cell was", "cells were");
    toast(`${count} left unchanged. ${refusals[0]}`, { isError: true, topic: "lock" });
  }
  if (!changes.length) return;
  changes.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const deck = sheet.deck.name;
  const release = holdTyping((isLeaving) => isLeaving && rescue(deck, rows));
  const saved = await edits.save(what, changes, {
    group: group ?? (rows.length ? newGroup() : undefined),
  });
  release();
  sheet.keep(saved?.added ?? []);
  sheet.coming = sheet.coming.filter((each) => !rows.includes(each));
  const later = rows.flatMap(({ row, later }, at) => {
    const card = game.card(saved?.added[at] ?? "");
    return [...later].map(([column, entry]) => ({ card, row, column, entry }));
  });
  if (later.length) await write(sheet, what, later);
}

export function clear(sheet: Sheet) {
  const spots = spotsIn(sheet.area).flat();
  const writes = spots.flatMap((spot) => writeAt(sheet, spot, ""));
  return write(sheet, `clearing ${counted(spots.length, "cell")}`, writes);
}

/** From the selection's first row or column. If it has only one, from the one before. */
export function fill(sheet: Sheet, way: "down" | "right") {
  const { top, bottom, left, right } = sheet.area;
  const from = (spot: Spot) =>
    way === "down"
      ? { ...spot, row: top - Number(top === bottom) }
      : { ...spot, column: left - Number(left === right) };
  const spots = spotsIn(sheet.area)
    .flat()
    .filter((spot) => !isSame(spot, from(spot)) && from(spot).row >= 0 && from(spot).column >= 0);
  const writes = spots.flatMap((spot) => writeAt(sheet, spot, entryAt(sheet, from(spot))));
  return write(sheet, `filling ${way}`, writes);
}

/** Numbers that count go on counting. Anything else is repeated. */
export function fillOver(sheet: Sheet, source: Area, whole: Area) {
  const isDown = whole.left === source.left && whole.right === source.right;
  const spots = spotsIn(whole)
    .flat()
    .filter((spot) => !holds(source, spot));
  const writes = spots.flatMap((spot) => {
    const line = isDown
      ? span(source.top, source.bottom).map((row) => ({ ...spot, row }))
      : span(source.left, source.right).map((column) => ({ ...spot, column }));
    const at = isDown ? spot.row - source.top : spot.column - source.left;
    const next = countedOn(
      line.map((each) => sheet.textAt(each)),
      at,
    );
    return writeAt(sheet, spot, next ?? entryAt(sheet, line.at(at % line.length) ?? spot));
  });
  return write(sheet, `filling ${counted(writes.length, "cell")}`, writes);
}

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

const headingOf = ({ field, translation }: Column) => translation?.heading ?? field.label;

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
