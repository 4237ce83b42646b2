import { copiesIn } from "@/game/counts";
import type { Vocabulary } from "@/protocol";
import { game } from "@/state/game.svelte";
import type { DeckFacts } from "./sentences";

export const factsOf = (name: string, words: Vocabulary | undefined): DeckFacts => ({
  name,
  fields: words?.decks[name] ?? [],
  copies: copiesIn(game.cards.filter(({ deck }) => deck === name)),
  params: Object.keys(words?.amounts ?? {}),
});

/** The one with the most different cards. */
export function mainDeck(): string {
  const decks = [...Map.groupBy(game.cards, ({ deck }) => deck)];
  return decks.toSorted((a, b) => b[1].length - a[1].length)[0]?.[0] ?? game.decks[0]?.name ?? "";
}
