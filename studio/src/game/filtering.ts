import type { CardState, FindingState } from "@/protocol";
import { folded, searched } from "./search";
import { asText, valueAt } from "./values";

/**
 * For each field's key, the values of which a card must have one. With none, any value will do, and
 * the empty one stands for no value.
 */
export type Where = Record<string, string[]>;

export interface Filter {
  query: string;
  deck: string;
  where: Where;
  /** A finding's code, a severity, or "any". */
  finding: string;
}

const texts = new WeakMap<CardState, string>();

function textOf(card: CardState): string {
  // A phrase must not run on from one field into the next.
  const text = texts.get(card) ?? [card.title, ...card.search.split("\n")].map(folded).join("\n");
  texts.set(card, text);
  return text;
}

/** `field` may step into a mapping, as in power.kind. */
export function termsOf(card: CardState, field: string): string[] {
  if (Object.hasOwn(card.terms, field)) return card.terms[field] ?? [];
  if (!field.includes(".")) return [];
  return [valueAt(card.values, field.split("."))].flat().map(asText).filter(Boolean);
}

export function filtered(
  cards: CardState[],
  { query, deck, where, finding }: Filter,
  findingsOf: (key: string) => FindingState[],
) {
  const hasValues = (card: CardState) =>
    Object.entries(where).every(([field, values]) => {
      const terms = termsOf(card, field);
      if (!terms.length) return values.includes("");
      return !values.length || terms.some((term) => values.includes(term));
    });
  const hasFinding = (card: CardState) =>
    findingsOf(card.key).some(({ code, severity }) => ["any", code, severity].includes(finding));
  const chosen = cards.filter(
    (card) => (!deck || card.deck === deck) && hasValues(card) && (!finding || hasFinding(card)),
  );
  return searched(chosen, query, textOf);
}

/** An address can hold anything. */
export function parseWhere(text: string): Where {
  try {
    return Object.fromEntries(
      Object.entries(JSON.parse(text)).map(([field, values]) => [
        field,
        [values].flat().map(String),
      ]),
    );
  } catch {
    return {};
  }
}
