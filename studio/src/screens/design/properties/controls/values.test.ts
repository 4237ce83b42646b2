import { expect, test } from "vitest";
import { fromHsva, hsvaOf } from "./colors";
import { fewestOf, fourOf, pointIn, retyped } from "./measures";
import { readGradient, readPictureFill, writeGradient, writePictureFill } from "./paints";

const length = {
  kind: "length",
  choices: [],
  min: 0,
  max: null,
  isInherited: false,
  countsInText: true,
};

test.each([
  ["2", "0.5in", "2in"],
  ["2,5", "3", "2.5"],
  ["4 mm", "50%", "4"],
  ["4", "3mm", "4mm"],
  ['1"', "3", "1in"],
  ["-3", "3", "0"],
  ["centre", "3", "center"],
])("%s typed over %s is %s", (typed, old, written) => {
  expect(retyped(typed, old, length)).toBe(written);
});

test("sides are written as briefly as they can be", () => {
  for (const code of ["1", "1 2", "1 2 3", "1 2 1 3"])
    expect(fewestOf(fourOf(code.split(" ")))).toBe(code);
});

test("a point may be in words", () => {
  expect(["bottom left", "30% 0.2", ""].map(pointIn)).toEqual([
    [0, 100],
    [30, 20],
    [50, 50],
  ]);
});

test.each([
  "linear-gradient(to right, gold, rgb(1, 2, 3) 70%)",
  "linear-gradient(160deg, #58b0cc, #1d5c94 45%, #c8a850)",
  "radial-gradient(at 50% 30%, {{ theme.types[card['a, b)']].light }}, {{ c | mix(d, 0.2) }})",
])("%s keeps its spelling", (code) => {
  expect(writeGradient(readGradient(code) ?? expect.unreachable())).toBe(code);
});

test("stops without a place are spread evenly", () => {
  expect(readGradient("linear-gradient(a, b, c 50% 60%, d)")?.stops.map(({ at }) => at)).toEqual([
    0, 25, 50, 60, 100,
  ]);
});

test("a picture fill keeps its spelling", () => {
  const code = "url(art/oak (2).png) contain pixelated at 30% 20%";
  expect(writePictureFill(readPictureFill(code) ?? expect.unreachable())).toBe(code);
});

test("the picker does not change a colour by holding it", () => {
  for (const hex of ["#000000", "#b83a32", "#2b7a4b80", "#70459e", "#ab3370"])
    expect(fromHsva(hsvaOf(hex))).toBe(hex);
});
