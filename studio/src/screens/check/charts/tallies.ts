/** Cards counted by the values of a field. */
import { termsOf } from "@/game/filtering";
import type { CardState, Measurable } from "@/protocol";

const MOST_COLUMNS = 24;
const BINS = 12;

export interface Tally {
  label: string;
  /** The values, as the filters know them. The empty one stands for no value. */
  terms: string[];
  cards: CardState[];
}

const numberIn = (term: string) =>
  /^[-+−]?(\d+\.?\d*|\.\d+)$/.test(term) ? Number(term.replace("−", "-")) : NaN;

const tidy = (number: number) => Number(number.toPrecision(12));

/** Evenly spaced columns from the least to the most, so that a value no card has is a gap. */
function axisOf(numbers: number[]) {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const fits = (step: number) =>
    (most - least) / step < MOST_COLUMNS &&
    numbers.every((each) => Number.isInteger(tidy(each / step)));
  const own = [1, 0.5, 0.25, 0.1, 5, 10, 25, 50, 100, 500, 1000].find(fits);
  const rough = (most - least) / BINS || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = own ?? power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const indexOf = (number: number) => Math.floor(tidy(number / step));
  const reach = numbers.every(Number.isInteger) ? step - 1 : step;
  const labels = Array.from({ length: indexOf(most) - indexOf(least) + 1 }, (_, at) => {
    const from = tidy((indexOf(least) + at) * step);
    return own || !reach ? `${from}` : `${from}–${tidy(from + reach)}`;
  });
  return { labels, placeOf: (number: number) => indexOf(number) - indexOf(least) };
}

/** Numbers in order, then words, then the cards that leave the field empty. */
export function talliesOf(cards: CardState[], field: Measurable): Tally[] {
  const pairs = cards.flatMap((card) => {
    const values = termsOf(card, field.path);
    return (values.length ? values : [""]).map((term) => ({ term, card }));
  });
  const holders = Map.groupBy(pairs, ({ term }) => term);
  const terms = [...new Set([...field.values, ...holders.keys()])].filter(Boolean);
  const numeric =
    field.holds === "numbers" ? terms.filter((term) => !Number.isNaN(numberIn(term))) : [];
  const axis = numeric.length ? axisOf(numeric.map(numberIn)) : null;
  const columns = (axis?.labels ?? []).map((label, at) => ({
    label,
    terms: numeric.filter((term) => axis?.placeOf(numberIn(term)) === at),
  }));
  const counted = new Set(numeric);
  const words = terms
    .filter((term) => !counted.has(term))
    .map((term) => ({ label: term, terms: [term] }));
  return [...columns, ...words, ...(holders.has("") ? [{ label: "Empty", terms: [""] }] : [])].map(
    (tally) => ({
      ...tally,
      cards: [
        ...new Set(tally.terms.flatMap((term) => holders.get(term)?.map(({ card }) => card) ?? [])),
      ],
    }),
  );
}

/** Counting copies. Null if no card has a number. */
export function totalOf(cards: CardState[], field: Measurable) {
  const numbers = cards
    .map((card) => ({ number: numberIn(termsOf(card, field.path)[0] ?? ""), copies: card.copies }))
    .filter(({ number }) => !Number.isNaN(number));
  const copies = numbers.reduce((sum, each) => sum + each.copies, 0);
  const total = numbers.reduce((sum, each) => sum + each.number * each.copies, 0);
  return copies ? { total, mean: total / copies } : null;
}
