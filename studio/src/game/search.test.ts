import { expect, test } from "vitest";
import { folded, searched } from "./search";

const TEXTS = ["Draw a card.", "Discard a card, then draw.", "Thief’s  Café\nat night", "Pay 2–3"];
const find = (query: string) => searched(TEXTS, query, folded).map((text) => TEXTS.indexOf(text));

test.each([
  ["", [0, 1, 2, 3]],
  ["draw a card", [0]],
  ["card draw", [0, 1]],
  ['"card draw"', []],
  ["“a card” then", [1]],
  ['"draw a', [0]],
  ["thief's cafe at", [2]],
  ["2-3", [3]],
  ["(.*", []],
])("searching for %j", (query, found) => expect(find(query)).toEqual(found));
