import { asText, isMapping, type Value, valueAt } from "@/game/values";

export interface Silenced {
  name: string;
  deck: string | null;
  cards: string[];
}

const listOf = (value: Value | undefined): Value[] =>
  Array.isArray(value) ? value : value ? [value] : [];

/** One for each name in the game, and in each deck. */
export function silencedIn(settings: Value): Silenced[] {
  const decks = valueAt(settings, ["decks"]);
  const owners = [[null, settings] as const, ...(isMapping(decks) ? Object.entries(decks) : [])];
  return owners.flatMap(([deck, owner]) => {
    const entries = listOf(valueAt(owner, ["silence"])).flatMap((entry) =>
      isMapping(entry) ? Object.entries(entry) : [[asText(entry), ""] as [string, Value]],
    );
    return [...Map.groupBy(entries, ([name]) => name)].map(([name, own]) => {
      const lists = own.map(([, cards]) => listOf(cards).map(asText));
      return { name, deck, cards: lists.every((list) => list.length) ? lists.flat() : [] };
    });
  });
}
