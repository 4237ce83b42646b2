/** Seeded bindings with awkward names and values. Tests read them back, and run them on cards. */
import { contentOf, type Token } from "../content/tokens";
import { writeField, writeTable, type TableBinding } from "./bindings";
import {
  isOrdering,
  takesSeveral,
  takesValue,
  TESTS,
  writeCondition,
  writeRepeat,
  type Condition,
  type Test,
} from "./conditions";
import { codeOf } from "./templates";

const PIECES = [
  ...`' " \\ \\n { } {{ }} {% %} {# #} < > & &amp; | ~ , : ( ) [ ] § == a Z é 火 ش 😀 card.x`.split(
    " ",
  ),
  ...[" ", " if ", " and ", " or ", " else ", " in ", " is filled", "</text>"],
];
const NUMBERS = ["2", "0", "10", "-1", "2.5"];

export function samples(seed: number, count: number) {
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  const pick = <T>(from: readonly T[]) => from[random(from.length)] as T;
  const text = () =>
    `${pick(["a", "{", "'", "火"])}${Array.from({ length: random(5) }, () => pick(PIECES)).join("")}${pick(["z", "{", "\\", '"'])}`;

  return Array.from({ length: count }, (_, index) => {
    const field = `${pick([text(), "if", "items", "Mana Cost", "_x", "9"])}${index}`;
    const values = [`${text()}1z`, `${text()}2z`, pick(NUMBERS)] as const;
    const results = [text(), text(), text()] as const;
    const table: TableBinding = {
      field,
      rows: [
        [values[0], codeOf(results[0])],
        [values[2], codeOf(results[1])],
      ],
      otherwise: codeOf(results[2]),
    };
    const rules = Array.from({ length: 1 + random(3) }, () => {
      const test = pick((Object.keys(TESTS) as Test[]).filter((each) => each !== "includes"));
      const given = isOrdering(test)
        ? [pick(NUMBERS)]
        : takesSeveral(test)
          ? values.slice(1)
          : [pick(values)];
      return { field, test, values: takesValue(test) ? given : [] };
    });
    const condition: Condition = { joiner: rules[1] ? pick(["and", "or"] as const) : "and", rules };
    const binding = writeField({ field, filters: "", unit: "" });
    const tokens: Token[] = [{ text: results[0] }, { code: binding }, { text: results[1] }];
    const codes = {
      field: binding,
      table: writeTable(table, pick(["string", "untranslated"])),
      condition: writeCondition(condition, () => pick(["", "untranslated"])),
      repeat: writeRepeat({ field }),
      content: contentOf(tokens),
    };
    return { field, values, results, table, condition, tokens, codes };
  });
}
