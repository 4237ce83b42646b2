/** The cards of a deck that are most likely to break its design. */
import type { CardState, FieldState, FindingState } from "@/protocol";

export interface Hard {
  key: string;
  why: string;
  tone?: FindingState["severity"];
}

const MOST_WITH_FINDINGS = 3;

const lengthOf = (value: unknown): number =>
  typeof value === "string"
    ? value.length
    : Object.values(value ?? {}).reduce<number>((sum, each) => sum + lengthOf(each), 0);

function most(cards: CardState[], measure: (card: CardState) => number): CardState | undefined {
  const measures = cards.map(measure);
  const highest = measures.reduce((a, b) => Math.max(a, b), -Infinity);
  return measures.some((each) => each < highest) ? cards[measures.indexOf(highest)] : undefined;
}

/** Those with findings come last, so that the others keep their places while one works. */
export function hardest(
  cards: CardState[],
  fields: FieldState[],
  findings: FindingState[],
): Hard[] {
  const found = new Map<string, Hard>();
  const note = (card: CardState | undefined, why: string) => {
    if (card && !found.has(card.key)) found.set(card.key, { key: card.key, why });
  };
  const printed = fields.filter(
    ({ role }) => role !== "art" && role !== "back" && role !== "color",
  );
  const words = (card: CardState) =>
    printed.reduce((sum, { key }) => sum + lengthOf(card.values[key]), 0);
  const filled = (card: CardState) => fields.filter(({ key }) => lengthOf(card.values[key])).length;
  note(most(cards, words), "Most text");
  note(
    most(cards, (card) => card.title.length),
    "Longest name",
  );
  note(
    most(cards, (card) => -filled(card) * 1e6 - words(card)),
    "Emptiest",
  );
  for (const { key, label } of printed.filter(({ role }) => role === "cost" || role === "type"))
    note(
      most(cards, (card) => lengthOf(card.values[key])),
      `Longest ${label.toLowerCase()}`,
    );
  if (!found.size) note(cards[0], "First card");

  const [keys, before] = [new Set(cards.map((card) => card.key)), found.size];
  for (const tone of ["error", "warning"] as const)
    for (const finding of findings.filter(({ severity }) => severity === tone)) {
      const own = finding.cards.filter((key) => keys.has(key));
      const shown = own.filter((key) => found.has(key));
      const fresh =
        shown.length || found.size - before >= MOST_WITH_FINDINGS ? [] : own.slice(0, 1);
      for (const key of [...shown, ...fresh]) {
        const why = tone === "error" ? "Has an error" : "Has a warning";
        found.set(key, { key, why, tone, ...found.get(key) });
      }
    }
  return [...found.values()];
}
