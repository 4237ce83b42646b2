import { expect, test } from "vitest";
import { GAP, HEADING, indexesBetween, layOut, moved, placeOf, type Block } from "./grid-layout";

const tile = { width: 100 - GAP, height: 200 - GAP };
const blocks = layOut(
  [7, 0, 2000].map((count) => ({ count, ...tile })),
  300 - GAP,
);
const [few, , many] = blocks as [Block, Block, Block];

test("decks follow each other, and an empty one keeps a row", () => {
  expect(blocks.map(({ top }) => top)).toEqual([0, HEADING + 600, 2 * HEADING + 800]);
  expect(placeOf(few, 4)).toEqual({ x: 100, y: 200 });
});

test("only the rows in view count", () => {
  const start = many.top + HEADING;
  expect(indexesBetween(many, start + 250, start + 450)).toEqual([3, 4, 5, 6, 7, 8]);
  expect(indexesBetween(few, start, start + 450)).toEqual([]);
  expect(indexesBetween(many, 0, 100)).toEqual([]);
});

test.each([
  [0, 1, "ArrowDown", 0, 4],
  [0, 5, "ArrowDown", 0, 6],
  [0, 6, "ArrowRight", 2, 0],
  [2, 1, "ArrowUp", 0, 6],
  [0, 0, "ArrowLeft", 0, 0],
  [2, 5, "End", 2, 1999],
])("from %i:%i, %s leads to %i:%i", (block, index, key, ...to) => {
  expect(Object.values(moved(blocks, { block, index }, key) ?? {})).toEqual(to);
});
