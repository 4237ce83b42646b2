/** The kinds of sentence, and what their blanks start with. */
import type { CardTest, HandPart, Measurable, Quantity, RuleSentence } from "@/protocol";
import type { Choice } from "@/ui/types";

export type Amounts = Required<Quantity>;
export type Part = HandPart & { quantity: Amounts };
export type Sentence = Omit<Required<RuleSentence>, "has"> & { quantity: Amounts; has: Part[] };
export type Kind = Sentence["kind"];
type Comparison = CardTest["comparison"];

const [FEW_STEPS, MOST_STEPS] = [5, 16];

export const KINDS: (Choice<Kind> & { example: string })[] = [
  { value: "count", label: "A number of cards", example: "Exactly 40 cards, or at least 8 Tools" },
  { value: "share", label: "A share of the deck", example: "At most 25% are rare" },
  { value: "spread", label: "So many of each", example: "13 cards of each suit" },
  { value: "curve", label: "A curve", example: "Many cheap cards, few dear ones" },
  { value: "unique", label: "No two alike", example: "Every card has a number of its own" },
  { value: "sum", label: "A total", example: "The points add up to 100" },
  { value: "mean", label: "An average", example: "Cards cost 3 on average" },
  { value: "each", label: "True of every card", example: "Every creature has a strength" },
  { value: "deal", label: "Enough to deal", example: "Five cards each, at any table" },
  { value: "odds", label: "The chance of a hand", example: "Nine hands in ten have a cheap card" },
];

const COMPARISONS: Record<Comparison, string> = {
  is: "is",
  "is-not": "is not",
  "one-of": "is one of",
  "at-least": "is at least",
  "at-most": "is at most",
  over: "is over",
  under: "is under",
  includes: "includes",
  filled: "is filled in",
  empty: "is empty",
};
const FITTING: Record<Measurable["holds"], Comparison[]> = {
  numbers: ["is", "is-not", "one-of", "at-least", "at-most", "over", "under", "filled", "empty"],
  text: ["is", "is-not", "one-of", "includes", "filled", "empty"],
  lists: ["includes", "filled", "empty"],
  more: ["filled", "empty"],
};

export function comparisonsFor(field: Measurable | undefined, chosen: Comparison, plain: boolean) {
  const fitting: Comparison[] = plain ? ["is", "one-of"] : FITTING[field?.holds ?? "text"];
  return [...new Set([...fitting, chosen])].map((value) => ({ value, label: COMPARISONS[value] }));
}

export function testOf(field: Measurable | undefined, plain = false): CardTest {
  const comparison = (plain ? "is" : FITTING[field?.holds ?? "text"][0]) ?? "is";
  return { field: field?.path ?? "", comparison, values: [field?.values[0] ?? ""] };
}

/** Words that sort the deck into groups are what a designer most often asks about. */
export function likeliest(fields: Measurable[], taken: string[] = []) {
  const free = fields.filter(({ path }) => !taken.includes(path));
  const telling = free.filter(({ isTelling }) => isTelling);
  const words = telling.filter(({ holds }) => holds === "text");
  const grouping = words.filter(({ values }) => values.length > 1);
  const fewest = grouping.toSorted((a, b) => a.values.length - b.values.length);
  return grouping.find(({ isType }) => isType) ?? fewest[0] ?? telling[0] ?? free[0] ?? fields[0];
}

/** Those that can fill the sentence's own blank for a field. */
export function fieldsFor(kind: Kind, fields: Measurable[]) {
  const whole = fields.filter(({ path, key }) => path === key);
  if (kind === "sum" || kind === "mean") return whole.filter(({ holds }) => holds === "numbers");
  return (kind === "unique" ? whole : fields).filter(({ holds }) => holds !== "more");
}

export const amounts = (bound: Amounts["bound"], amount: string): Amounts => ({
  bound,
  amount,
  upper: "",
});

export const partOf = (fields: Measurable[]): Part => ({
  quantity: amounts("at-least", "1"),
  where: [testOf(likeliest(fields))],
});

const usualHand = (params: string[], copies: number) =>
  params.find((name) => /^hand(.?size)?$/i.test(name)) ?? `${Math.max(1, Math.min(5, copies))}`;

export interface DeckFacts {
  name: string;
  fields: Measurable[];
  copies: number;
  params: string[];
}

/** Filled in as far as can be guessed, so that it has numbers to show at once. */
export function newSentence(kind: Kind, { name, fields, copies, params }: DeckFacts): Sentence {
  const able = fieldsFor(kind, fields);
  const numbers = able.find(({ holds, isTelling }) => holds === "numbers" && isTelling);
  const field =
    (kind === "unique" ? able[0] : kind === "curve" ? numbers : undefined) ?? likeliest(able);
  const quantities: Partial<Record<Kind, Amounts>> = {
    count: amounts("exactly", `${copies}`),
    share: amounts("at-least", "25"),
    odds: amounts("at-least", "90"),
  };
  return {
    kind,
    deck: name,
    name: "",
    severity: "error",
    where: kind === "share" ? [testOf(likeliest(fields))] : [],
    quantity: quantities[kind] ?? amounts("at-least", "1"),
    field: field?.path ?? "",
    must: [{ field: likeliest(fields)?.path ?? "", comparison: "filled", values: [] }],
    steps: stepsFor(field),
    hand: usualHand(params, copies),
    plus: "",
    everyone: false,
    has: [partOf(fields)],
  };
}

/** A step for each value, or a few ranges where there are many whole numbers. */
export function stepsFor(field: Measurable | undefined) {
  const values = field?.values ?? [];
  const areMany = values.length > FEW_STEPS && values.every((value) => /^\d+$/.test(value));
  const size = areMany ? Math.ceil(values.length / FEW_STEPS) : 1;
  const runs = [...Map.groupBy(values, (_, at) => Math.floor(at / size)).values()];
  return runs
    .slice(0, MOST_STEPS)
    .map((run) => ({ value: [...new Set([run[0], run.at(-1)])].join("-"), count: "1+" }));
}

/** For another deck, the blanks that name a field which it lacks start afresh. */
export function inDeck(sentence: Sentence, deck: DeckFacts): Sentence {
  const fresh = newSentence(sentence.kind, deck);
  const has = (path: string) => deck.fields.some((field) => field.path === path);
  const fit = (tests: CardTest[]) => tests.every((test) => has(test.field));
  return {
    ...sentence,
    deck: deck.name,
    ...(has(sentence.field) ? {} : { field: fresh.field, steps: fresh.steps }),
    where: fit(sentence.where) ? sentence.where : fresh.where,
    must: fit(sentence.must) ? sentence.must : fresh.must,
    has: sentence.has.every((part) => fit(part.where)) ? sentence.has : fresh.has,
  };
}

export function oneIn(probability: number): string {
  if (probability <= 0 || probability >= 1) return probability ? "Always" : "Never";
  const rounded = (times: number) => Number(times.toPrecision(2)).toLocaleString("en");
  if (probability > 0.9) return `It fails about 1 time in ${rounded(1 / (1 - probability))}`;
  if (probability < 0.28) return `About 1 time in ${rounded(1 / probability)}`;
  return `About ${Math.round(probability * 10)} times in 10`;
}
