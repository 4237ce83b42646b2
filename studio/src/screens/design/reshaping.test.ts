import { expect, test } from "vitest";
import { aligning, distributing } from "./arranging";
import { snap, stretched } from "./canvas/snapping";
import { textSourceOf } from "./canvas/text-source";
import { SAME, type Area } from "./geometry";
import type { Operation } from "./operations";
import { isPortable } from "./portable";
import { rehoming, reshaping } from "./reshaping";
import type { Box } from "./tree";

const card = { inner: [0, 0, 60, 80], transform: SAME, holds: "elements", parent: null } as Box;

function box(values: Record<string, string>, area: Area, more: Partial<Box> = {}): Box {
  const attributes = Object.entries(values).map(([name, code]) => [
    name,
    { code, isLiteral: true },
  ]);
  const tag = { file: "a", at: 0, attributes: Object.fromEntries(attributes) };
  return { values, area, tag, parent: card, outer: SAME, fits: [false, false], ...more } as Box;
}

/** What each attribute then comes to, in mm. */
const outcome = (operations: Operation[]) =>
  Object.fromEntries(
    operations.flatMap((each): [string, unknown][] =>
      each.op === "shift"
        ? [[each.name, each.now + each.by]]
        : each.op === "set"
          ? [[each.name, each.value]]
          : [],
    ),
  );

const ROW = { y: "0", height: "5" };

test.each<[string, Box, Area, object]>([
  ["from the left", box({ x: "5", width: "10", ...ROW }, [5, 0, 10, 5]), [7, 0, 10, 5], { x: 7 }],
  [
    "from the right",
    box({ right: "5", width: "10", ...ROW }, [45, 0, 10, 5]),
    [47, 0, 10, 5],
    { right: 3 },
  ],
  ["stretched", box({ x: "5", right: "5", ...ROW }, [5, 0, 50, 5]), [5, 0, 40, 5], { right: 15 }],
  ["reaching the edge", box({ x: "5", ...ROW }, [5, 0, 55, 5]), [7, 0, 55, 5], { x: 7, width: 55 }],
  [
    "centred still",
    box({ x: "center", width: "10", ...ROW }, [25, 0, 10, 5]),
    [20, 0, 20, 5],
    { width: 20 },
  ],
  [
    "centred no more",
    box({ x: "center", ...ROW }, [25, 0, 10, 5], { fits: [true, false] }),
    [3, 0, 10, 5],
    { x: 3, width: 10 },
  ],
  [
    "a picture with no size",
    box({}, [0, 0, 60, 80], { keepsShape: true }),
    [2, 0, 60, 80],
    { x: 2, width: 60, height: 80 },
  ],
  [
    "a picture sized by its width",
    box({ width: "10" }, [0, 0, 10, 5], { keepsShape: true, fits: [false, true] }),
    [0, 0, 20, 5],
    { width: 20, height: 5 },
  ],
  [
    "in a row",
    box({ grow: "1" }, [9, 0, 10, 5], { flow: "across" }),
    [9, 0, 14, 5],
    { width: 14, grow: null },
  ],
])("an element placed %s", (_, element, area, expected) =>
  expect(outcome(reshaping(element, { area, angle: 0 }))).toEqual(expected),
);

test("a share of the parent is kept in place in a smaller one", () => {
  const element = box({ x: "50%", width: "10%", ...ROW }, [30, 0, 6, 5]);
  expect(outcome(rehoming(element, card, element.area, [25, 0, 20, 80]))).toEqual({
    x: 5,
    width: 6,
  });
});

test("snapping, stretching, aligning and spacing", () => {
  expect(snap([4, 9.5], 0, [{ axis: 0, at: 10 }], 1).by).toBe(0.5);
  expect(snap([4.04], 1, [{ axis: 0, at: 4.1 }], 1).by).toBeCloseTo(-0.04);
  expect(stretched([10, 10, 20, 10], [-1, -1], [-20, 0], true, false)).toEqual([-10, 0, 40, 20]);
  expect(stretched([10, 10, 20, 10], [1, 0], [5, 9], false, true)).toEqual([5, 10, 30, 10]);
  const areas: Area[] = [
    [30, 0, 10, 1],
    [0, 0, 4, 1],
    [5, 0, 6, 1],
  ];
  expect(aligning(areas, [0, 0, 40, 1], 0, 1)).toEqual([0, 36, 29]);
  expect(distributing(areas, 0)).toEqual([0, 0, 9]);
});

test.each([
  ["A &amp; B<br/>C", { kind: "plain", text: "A & B\nC" }],
  ["{{ card.name | rich }}", { kind: "field", key: "name", text: "The **Owl**" }],
  ["{{ title }}", { kind: "field", key: "name", text: "The **Owl**" }],
  ["Meet {{ card.name }}", { kind: "code", text: "Meet {{ card.name }}" }],
])("typing in %s", (code, expected) =>
  expect(textSourceOf(code, "The Owl", { name: "The **Owl**" }, ["name"])).toEqual(expected),
);

test("code that needs its own layout's names is not portable", () => {
  expect(isPortable('<b x="{{ theme.types[card.kind] | mix("red", 0.5) }}">ink</b>')).toBe(true);
  expect(isPortable('<b x="{{ card.cost + margin }}"/>')).toBe(false);
});
