import { expect, test } from "vitest";
import { jumped, pasteArea } from "./areas";
import { blockText, parseBlock } from "./block";
import { inOrder, movedTo } from "./column-order";
import { countedOn } from "./series";
import { compare, completed, patternFor, replaced } from "./texts";

test("a block from a spreadsheet keeps its line breaks and its own quotes", () => {
  expect(parseBlock('Ox\t"Pull.\r\nSay ""moo""."\t\r\n"Hi," he said\t"Run"\t5" nail\r\n')).toEqual([
    ["Ox", 'Pull.\nSay "moo".', ""],
    ['"Hi," he said', '"Run"', '5" nail'],
  ]);
});

test("a copied block comes back the same, and holds no formula", () => {
  const rows = [
    ['"Run"', "a\tb", "", "-1", "'=x"],
    ["=1+1", "+2 attack\nthen", "<b>x</b>", '"', "end"],
  ];
  expect(parseBlock(blockText(rows))).toEqual(rows);
  expect(blockText([["=1+1", "-1"]])).toBe("'=1+1\t-1");
});

test("Ctrl with an arrow goes from edge to edge of what is filled", () => {
  const cells = "xxx  x ";
  const whole = { top: 0, left: 0, bottom: 0, right: cells.length - 1 };
  const right = (column: number) =>
    jumped({ row: 0, column }, { row: 0, column: 1 }, whole, (at) => cells[at.column] === "x")
      .column;
  expect([0, 2, 5, 6].map(right)).toEqual([2, 5, 6, 6]);
});

test("a block is repeated only over a selection that it fits", () => {
  const selected = { top: 1, left: 1, bottom: 4, right: 1 };
  expect(pasteArea(selected, 2, 3)).toEqual({ ...selected, right: 3 });
  expect(pasteArea(selected, 3, 1)).toEqual({ ...selected, bottom: 3 });
});

test("numbers sort as numbers, and empty cells last", () => {
  const sorted = (way: number) => ["X", "", "10", "-2", "1.5"].sort((a, b) => compare(a, b, way));
  expect(sorted(1)).toEqual(["-2", "1.5", "10", "X", ""]);
  expect(sorted(-1)).toEqual(["X", "10", "1.5", "-2", ""]);
});

test("replacing takes both texts as they are typed", () => {
  expect(replaced({ a: ["{coin} it’s"] }, patternFor("{COIN} it's", false, false), "$&")).toEqual({
    a: ["$&"],
  });
  expect(replaced("Ox box ox", patternFor("ox", true, true), "yak")).toBe("Ox box yak");
});

test("a choice is completed only if no other could be meant", () => {
  const choices = ["Spell", "Spy", "Spellbook"];
  expect(["spy", "sp", "spell", "spellb", ""].map((text) => completed(text, choices))).toEqual([
    "Spy",
    "sp",
    "Spell",
    "Spellbook",
    "",
  ]);
});

test.each([
  [["1", "2"], 4, "5"],
  [["Wolf 2", "Wolf 4"], 2, "Wolf 6"],
  [["A-08", "A-09"], 2, "A-10"],
  [["-1", "0"], -1, "-2"],
  [["3"], 1, null],
  [["1", "2", "4"], 3, null],
  [["Ox 1", "Yak 2"], 2, null],
  [["a", "b"], 2, null],
])("the fill handle counts on from %j", (texts, at, next) =>
  expect(countedOn(texts, at)).toBe(next),
);

test("a column moves with its translations, and a new one stays by its neighbour", () => {
  const order = movedTo(["name", "name", "cost", "text"], 3, 1);
  const fields = ["name", "cost", "new", "text"].map((key) => ({ key }));
  expect(inOrder(fields, order).map(({ key }) => key)).toEqual(["text", "name", "cost", "new"]);
});
