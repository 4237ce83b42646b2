import { copiesIn } from "@/game/counts";
import type { CardState, DeckState } from "@/protocol";

/** The largest deck among these cards, with any that it is mixed with. Tokens are not dealt if there are cards. */
export function drawPile(cards: CardState[], decks: DeckState[]): CardState[] {
  const piles = decks
    .map((deck) => ({
      deck,
      cards: cards.filter((card) => card.copies && deck.mixedWith.includes(card.deck)),
    }))
    .filter((pile) => pile.cards.length);
  const isOfCards = ({ deck }: { deck: DeckState }) => Number(deck.kind === "card");
  return (
    piles.sort((a, b) => isOfCards(b) - isOfCards(a) || copiesIn(b.cards) - copiesIn(a.cards))[0]
      ?.cards ?? []
  );
}

/** Keeps what the pile still has of `hand`, in its places, and draws the rest at random. */
export function refilled(
  hand: string[],
  pile: Pick<CardState, "key" | "copies">[],
  size: number,
  random = Math.random,
): string[] {
  const left = new Map(pile.map(({ key, copies }) => [key, copies]));
  const take = (key = "") =>
    left.get(key) && left.set(key, (left.get(key) ?? 0) - 1) ? key : undefined;

  function draw() {
    let place = random() * [...left.values()].reduce((sum, copies) => sum + copies, 0);
    return take([...left].find(([, copies]) => (place -= copies) < 0)?.[0]);
  }

  const kept = Array.from({ length: size }, (_, index) => take(hand[index]));
  return kept.flatMap((key) => key ?? draw() ?? []);
}
