import type { CardState, DeckState, FindingState } from "@/protocol";
import { counted, listed } from "@/ui/words";

export const SEVERITIES = ["error", "warning", "note"] as const;

export const copiesIn = (cards: CardState[]) => cards.reduce((sum, card) => sum + card.copies, 0);

/** As in "52 cards and 30 tokens". */
export function piecesIn(cards: CardState[], decks: DeckState[]): string {
  const kinds = new Map(decks.map((deck) => [deck.name, deck.kind]));
  const byKind = Map.groupBy(
    cards.filter((card) => card.copies),
    (card) => kinds.get(card.deck) ?? "card",
  );
  return listed([...byKind].map(([kind, own]) => counted(copiesIn(own), kind))) || "0 cards";
}

export const worstOf = (findings: FindingState[]) =>
  SEVERITIES.find((level) => findings.some((finding) => finding.severity === level));

export const worstFirst = (findings: FindingState[]) =>
  SEVERITIES.flatMap((level) => findings.filter((finding) => finding.severity === level));

/** As in "2 errors and 1 note". */
export function findingsIn(findings: FindingState[]): string {
  return listed(
    [...Map.groupBy(worstFirst(findings), (finding) => finding.severity)].map(([level, own]) =>
      counted(own.length, level),
    ),
  );
}

/** Findings that are shown as one, such as fifty cards whose pictures are missing. */
export type Cause = [FindingState, ...FindingState[]];

export const causesOf = (findings: FindingState[]) =>
  [...Map.groupBy(worstFirst(findings), ({ cause }) => cause).values()] as Cause[];
