/** A deck's columns, what a card has in each, and the change that puts something else there. */
import { worstOf } from "@/game/counts";
import { asText, isSame, valueAt, type Value } from "@/game/values";
import type { CardState, DeckState, FieldState, TranslatedField } from "@/protocol";
import { edits, type Change } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import type { Tone } from "@/ui/types";
import { languageName } from "@/ui/words";
import {
  translationAt,
  translationChange,
  translationLock,
  translationsOf,
} from "../translations.svelte";
import { cellText, isTypable, typedOver } from "./texts";

export interface Column {
  id: string;
  label: string;
  field: FieldState;
  /** If it holds that field in another language. */
  translation?: TranslatedField;
}

/** Text is read as if it were typed. A value that was copied from another cell keeps its parts. */
export type Entry = string | { value: Value };

export const HAS_PARTS =
  "This value has several parts. Press Enter to edit them in the card’s panel.";

/** Each translation stands beside its source. */
export function columnsOf(deck: DeckState, hidden: string[]): Column[] {
  const placed = new Set(deck.translations.map(({ column }) => column));
  return deck.fields
    .filter(({ key }) => !placed.has(key))
    .flatMap((field) => [
      { id: field.key, label: field.label, field },
      ...deck.translations
        .filter((each) => each.field === field.key && !hidden.includes(each.language))
        .map((translation) => ({
          id: `${field.key} ${translation.language}`,
          label: `${field.label} · ${languageName(translation.language)}`,
          field,
          translation,
        })),
    ]);
}

export const translationsIn = (card: CardState, { field, translation }: Column) =>
  translation ? translationsOf(card, translation.language, field.key) : [];

const isInParts = (card: CardState, column: Column) =>
  translationsIn(card, column).some(({ path }) => path.length > 1);

export function valueIn(card: CardState, column: Column): Value {
  const { field, translation } = column;
  if (!translation) return valueAt(edits.valuesOf(card), [field.key]);
  if (isInParts(card, column)) return translationsIn(card, column).map(({ text }) => text);
  return translationAt(card, translation.language, [field.key]).text;
}

export function textIn(card: CardState, column: Column): string {
  const value = valueIn(card, column);
  if (column.translation) return [value].flat().filter(Boolean).join(" ");
  return cellText(column.field, value);
}

export function lockOf(card: CardState, { field, translation }: Column): string | null {
  const deck = game.deck(card.deck);
  if (translation && deck) return translationLock(card, deck, translation.language, field.key);
  return card.locked || asText(valueAt(card.locks, [field.key])) || null;
}

export const takesText = (card: CardState, column: Column) =>
  column.translation ? !isInParts(card, column) : isTypable(column.field, valueIn(card, column));

export const findingsIn = (card: CardState, { field, translation }: Column) =>
  game
    .findingsOf(card.key)
    .filter((each) => each.field && each.field === (translation ? translation.column : field.key));

export function lookOf(card: CardState, column: Column): { tone?: Tone; state?: string } {
  const states = translationsIn(card, column).map(({ state }) => state);
  const state = (["stale", "missing"] as const).find((each) => states.includes(each));
  return {
    state,
    tone: worstOf(findingsIn(card, column)) ?? (state === "stale" ? "warning" : undefined),
  };
}

/** The changes that put it there, or else why it cannot go there. */
export function changesFor(card: CardState, column: Column, entry: Entry): Change[] | string {
  const [{ field, translation }, old] = [column, valueIn(card, column)];
  const given = typeof entry === "string" ? entry : entry.value;
  if (isSame(given, old) || given === textIn(card, column)) return [];
  const lock = lockOf(card, column);
  if (lock) return lock;
  if (translation && isInParts(card, column)) {
    const parts = translationsIn(card, column);
    if (!Array.isArray(given) || given.length !== parts.length) return HAS_PARTS;
    return parts.flatMap((now, at) =>
      now.text === given[at] ? [] : translationChange(card, now, asText(given[at])),
    );
  }
  if (translation)
    return [
      translationChange(
        card,
        translationAt(card, translation.language, [field.key]),
        asText(given),
      ),
    ];
  if (typeof given !== "string") return [edits.valueChange(card, [field.key], given)];
  if (given && !takesText(card, column)) return HAS_PARTS;
  return [edits.valueChange(card, [field.key], typedOver(old, given))];
}
