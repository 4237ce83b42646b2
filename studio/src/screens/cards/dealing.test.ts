import { expect, test } from "vitest";
import { refilled } from "./dealing";

const pile = [
  { key: "a", copies: 3 },
  { key: "b", copies: 1 },
];

test("a hand never has more of a card than the pile", () => {
  expect(refilled(["b", "b", "gone"], pile, 7, () => 0.99)).toEqual(["b", "a", "a", "a"]);
});

test("each copy is as likely as any other", () => {
  expect([0, 0.74, 0.76].flatMap((chance) => refilled([], pile, 1, () => chance))).toEqual([
    "a",
    "a",
    "b",
  ]);
});
