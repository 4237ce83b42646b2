import { expect, test } from "vitest";
import { switched } from "./ready-themes";

// Blue, red, green, orange and grey; and red, grey, blue, green and orange.
const modern = { palette: ["#22668f", "#b83a32", "#2b7a4b", "#b85f0c", "#525e7a"] };
const playful = { palette: ["#d42a63", "#56607f", "#1670d0", "#0b8560", "#d1500f"] };
const all = [modern, playful];

test("another theme keeps each type's hue, and the colours that the user mixed", () => {
  const types = { Fire: "#b83a32", Water: "#22668f", Stone: "#525e7a", Mine: "#123456" };
  const after = switched({ ...modern, types }, playful, [], all);
  expect(after).toEqual({
    ...{ ...playful, fonts: {}, weights: {}, colors: {} },
    types: { Fire: "#d42a63", Water: "#1670d0", Stone: "#56607f", Mine: "#123456" },
  });
  expect(switched(after, modern, [], all)).toMatchObject({ types });
});

test("a first theme gives the types its colours in turn", () => {
  expect(switched(null, modern, ["Spell", "Trap"], all)).toMatchObject({
    types: { Spell: "#22668f", Trap: "#b83a32" },
  });
});
