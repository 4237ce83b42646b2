import { expect, test } from "vitest";
import { contextAt } from "./context";

test.each([
  ["<card><row></row><text>a<", { kind: "element", parent: "text", typed: "" }],
  ['<card><box x="{{ a > 1 }}"/></c', { kind: "end-tag", parent: "card", typed: "c" }],
  ['<box x="1"\n  fi', { kind: "attribute", element: "box", written: ["x"], typed: "fi" }],
  ['<text x="1" font="Young S', { kind: "value", attribute: "font", typed: "Young S" }],
  ['<box fill="{{ card.', { kind: "member", owner: "card" }],
  ["{{ theme.types[card.type].d", { kind: "member", owner: "theme.types[card.type]" }],
  ["{{ theme.types[card.t", { kind: "member", owner: "card", typed: "t" }],
  ["{{ card.text | ri", { kind: "filter", typed: "ri" }],
  ["{% if card.a is not f", { kind: "test" }],
  ["{% end", { kind: "statement" }],
])("after %s", (before, context) => {
  expect(contextAt(before)).toMatchObject(context);
});

test.each(["<text>Some words", "{# a <", `{{ "card.`])("nothing is offered after %s", (before) => {
  expect(contextAt(before)).toBeNull();
});
