/** Everything that writes into cells. Each is one step of undo, however many cells it takes. */
import type { Value } from "@/game/values";
import type { CardState } from "@/protocol";
import { edits, newGroup, type Change } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { toast } from "@/ui/toasts.svelte";
import { holdTyping } from "@/ui/unfinished.svelte";
import { counted } from "@/ui/words";
import type { Spot } from "./areas";
import { changesFor, valueIn, type Column, type Entry } from "./cells";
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
export const valueOf = (entry: Entry) => (typeof entry === "string" ? entry : entry.value);

export const headingOf = ({ field, translation }: Column) => translation?.heading ?? field.label;

export function writeAt(sheet: Sheet, { row, column }: Spot, entry: Entry): Write[] {
  const own = sheet.columns[column];
  return own ? [{ card: sheet.cards[row], row, column: own, entry }] : [];
}

export function entryAt(sheet: Sheet, spot: Spot): Entry {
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

const valuesOf = (entries: Map<Column, Entry>): Record<string, Value> =>
  Object.fromEntries([...entries].map(([column, entry]) => [headingOf(column), valueOf(entry)]));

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

/** What is typed into rows that have no card yet cannot wait for their keys any longer. */
function rescue(deck: string, coming: ComingRow[]) {
  for (const row of coming.filter(({ later }) => later.size)) {
    const [begun, values] = [valuesOf(row.entries), valuesOf(row.later)];
    void edits.save(`adding a card to ${deck}`, [{ kind: "finish_card", deck, begun, values }]);
    [row.entries, row.later] = [new Map([...row.entries, ...row.later]), new Map()];
  }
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
  const deck = sheet.deck.name;
  if (rows.length)
    changes.push({ kind: "add_cards", deck, rows: rows.map(({ entries }) => valuesOf(entries)) });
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
