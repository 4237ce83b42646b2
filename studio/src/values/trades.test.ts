import { expect, test } from "vitest";
import type { Value } from "@/game/values";
import { readTrade, withSide } from "./trades";

const trade = {
  give: [
    [
      { count: 2, good: "Wood" },
      { count: 1, good: "Ore" },
    ],
    [
      { count: 3, good: "Stone" },
      { count: 1, good: "Ore" },
    ],
  ],
  get: [[{ count: 1, good: "Red Brick" }]],
};

test.each<[Value]>([
  ["2 Wood + Ore / 3 x Stone + 1 Ore = Red Brick"],
  [{ give: { and: [{ or: ["2 Wood", "3 Stone"] }, "Ore"] }, get: "1 Red Brick" }],
  [{ give: [{ or: { Wood: "2", Stone: "3" } }, "Ore"], get: { "Red Brick": "1" } }],
])("%j is read, and reads the same once written", (value) => {
  expect(readTrade(value)).toEqual(trade);
  expect(readTrade(withSide(value, trade, "give"))).toEqual(trade);
});

test.each<[Value]>([["wood"], ["a = b = c"], ["2 = 3"], [["a"]], [{ give: "a" }]])(
  "%j is no trade",
  (value) => expect(readTrade(value)).toBeNull(),
);

test("an amount without its good is not written yet", () => {
  const begun = { give: [[{ count: 2, good: "Wood" }], [{ count: 1, good: "" }]], get: [] };
  expect(withSide("", begun, "give")).toBe("2 Wood =");
});
