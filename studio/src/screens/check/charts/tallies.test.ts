import { expect, test } from "vitest";
import type { CardState, Measurable } from "@/protocol";
import { talliesOf, totalOf } from "./tallies";

const cost = { path: "cost", key: "cost", holds: "numbers", values: [] } as unknown as Measurable;
const cards = (...costs: string[]) =>
  costs.map((each) => ({ copies: 2, terms: { cost: each ? [each] : [] } }) as unknown as CardState);
const counts = (...costs: string[]) =>
  talliesOf(cards(...costs), cost)
    .map(({ label, cards }) => `${label}:${cards.length}`)
    .join(" ");

test("a number that no card has is a gap", () => {
  expect(counts("1", "01", "4", "X", "")).toBe("1:2 2:0 3:0 4:1 X:1 Empty:1");
  expect(counts("-1", "0.5")).toBe("-1:1 -0.5:0 0:0 0.5:1");
  expect(counts("0.1", "0.3")).toBe("0.1:1 0.2:0 0.3:1");
});

test("a wide range is counted in even steps, and loses no card", () => {
  expect(counts("3", "4", "31")).toBe("0–4:2 5–9:0 10–14:0 15–19:0 20–24:0 25–29:0 30–34:1");
  expect(talliesOf(cards("1", "999999999"), cost).flatMap((each) => each.cards)).toHaveLength(2);
});

test("totals count copies and skip words", () => {
  expect(totalOf(cards("1", "4", "X"), cost)).toEqual({ total: 10, mean: 2.5 });
});
