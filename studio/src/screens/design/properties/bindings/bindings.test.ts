import { expect, test } from "vitest";
import { contentOf, tokensOf, tokensTyped, typedFrom } from "../content/tokens";
import { readField, readTable, writeTable } from "./bindings";
import { readCondition, readRepeat, writeCondition } from "./conditions";
import { definitionIn } from "./definitions";
import { samples } from "./samples";
import { readThemePart, writeThemePart } from "./theme-parts";

test("what is written for any name or value is read back", () => {
  for (const { field, table, condition, tokens, codes } of samples(7, 500)) {
    expect(readField(codes.field)?.field).toBe(field);
    expect(readTable(codes.table)).toEqual(table);
    expect(readCondition(codes.condition)).toEqual(condition);
    expect(readRepeat(codes.repeat)).toEqual({ name: "n", field });
    expect(tokensTyped(typedFrom(tokensOf(codes.content) ?? []))).toEqual(tokens);
    for (const group of ["colors", "types"] as const) {
      const part = { group, name: field, shade: "deep", opacity: 0.5 };
      expect(readThemePart(writeThemePart(part))).toEqual(part);
    }
  }
});

test.each([
  `{{ {"Spell": "red", 'Unit': theme.colors.ink,}.get(card.type, "grey") }}`,
  `{{ {"Spell":"red","Unit":theme.colors.ink}[card["type"]] | default("grey") }}`,
  `{{"red" if card.type=="Spell" else theme.colors.ink if card.type == 'Unit' else "grey"}}`,
  `{{- 'red' if card.type in ['Spell'] else (theme.colors.ink if card.type == 'Unit' else 'grey') -}}`,
])("%s is a table", (code) => {
  expect(writeTable(readTable(code) ?? expect.unreachable())).toBe(
    `{{ {'Spell': 'red', 'Unit': theme.colors.ink}.get(card.type, 'grey') }}`,
  );
});

test("a row may be a gradient of the theme's colours", () => {
  const table = {
    field: "a",
    rows: [],
    otherwise: "linear-gradient({{ theme.colors.ink | alpha(0.5) }}, red)",
  };
  expect(readTable(writeTable(table))).toEqual(table);
});

test.each([
  ["card.power", "card.power"],
  ["not card.cost is filled", "card.cost is not filled"],
  ["card.rank <= 10", "card.rank is number and card.rank <= 10"],
  ["(card.a==1) or card['b c'] != 'x'", `card.a == "1" or card["b c"] != "x"`],
  ["card.x not in (2, 3)", `card.x not in ["2", "3"]`],
  ["'Fire' in card.tags", `"Fire" in card.tags`],
])("the condition %s is understood", (code, same) => {
  expect(writeCondition(readCondition(code) ?? expect.unreachable())).toBe(same);
});

test("other code is not taken for a form", () => {
  const conditions = [
    "card.a and card.b or card.c",
    "card.a > card.b",
    "not card.a == 1",
    "card.a | length > 2",
    "card.a is number",
    "1 < card.a < 3",
  ];
  expect(conditions.map(readCondition)).toEqual(conditions.map(() => null));
  for (const code of [
    "{{ card.a + 1 }}",
    "{{ card.a }}{{ card.b }}",
    "{{ card.a | int * 2 }}",
    "{{ 1 if card.a > 2 else 0 }}",
    "{{ card.a.b }}",
  ])
    expect([readField(code), readTable(code)]).toEqual([null, null]);
  expect(readRepeat("n in range(card.a - 1)")).toBeNull();
});

test("a text keeps its tags and lines, and loses a tag whose partner is deleted", () => {
  const content = `<b>Range:</b> {{ card.range | rich }}<br/>\n    <icon name="{{ 'a' if x > 1 }}"/>`;
  const tokens = tokensOf(content) ?? [];
  expect(contentOf(tokensTyped(typedFrom(tokens)))).toBe(content);
  expect(contentOf(tokens.slice(1, 4))).toBe("Range: ");
});

test("a value with a name is changed where it is set", () => {
  const layout = `{% set ink = "#123" %}{% set colors = {\n  'a': 'red',\n  'b': 'blue',\n} %}{% set n = 1 %}{% for n in ink %}`;
  expect(definitionIn("{{ ink }}", layout)?.code).toBe("#123");
  expect(definitionIn("{{ n }}", layout)).toBeNull();
  const { code, change } = definitionIn("{{ colors[card.type] }}", layout) ?? expect.unreachable();
  const table = readTable(code) ?? expect.unreachable();
  expect(change(writeTable({ ...table, rows: table.rows.with(1, ["b", "tan"]) }))).toEqual({
    expression: "{\n  'a': 'red',\n  'b': 'tan',\n}",
    attribute: "{{ colors[card.type] }}",
  });
  expect(change(writeTable({ ...table, otherwise: "tan" })).attribute).toBe(
    "{{ colors.get(card.type, 'tan') }}",
  );
});

test("words that are open to translation are edited as words", () => {
  const content = '{{ "Fish \\x26 chips" | translate(required=false) }}';
  expect(tokensOf(content)).toEqual([{ text: "Fish & chips" }]);
});
