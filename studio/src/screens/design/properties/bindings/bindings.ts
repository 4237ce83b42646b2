/** A value that comes from a field, or differs by a field's value. */
import {
  bare,
  constantIn,
  fieldCode,
  fieldIn,
  filtered,
  items,
  matched,
  split,
  stringCode,
  subjectIn,
} from "./expressions";
import { readCondition } from "./conditions";
import { asExpression, expressionIn, fromExpression, printed } from "./templates";

export interface FieldBinding {
  field: string;
  /** As in `| picture`. */
  filters: string;
  unit: string;
}

/** `rows` and `otherwise` hold code as it would stand in the attribute. */
export interface TableBinding {
  field: string;
  rows: [value: string, code: string][];
  otherwise: string;
}

export function readField(code: string): FieldBinding | null {
  const [, head = "", unit = ""] = /^(.*?)(mm|cm|in|pt|px|em|%)?\s*$/s.exec(code) ?? [];
  const found = fieldIn(expressionIn(head) ?? "");
  return found && { ...found, unit };
}

export const writeField = ({ field, filters, unit }: FieldBinding) =>
  printed(`${fieldCode(field)} ${filters}`.trim()) + unit;

export function writeTable({ field, rows, otherwise }: TableBinding, filter = ""): string {
  const pairs = rows.map(([value, code]) => `${stringCode(value)}: ${asExpression(code)}`);
  const key = filtered(fieldCode(field), filter);
  return printed(`{${pairs.join(", ")}}.get(${key}, ${asExpression(otherwise)})`);
}

export function readTable(code: string): TableBinding | null {
  const expression = expressionIn(code);
  return expression ? (lookUpIn(bare(expression)) ?? choicesIn(bare(expression))) : null;
}

function lookUpIn(expression: string): TableBinding | null {
  const pattern = /\{(§*)\}\s*(?:\.get\((§*)\)|\[(§*)\])(?:\s*\|\s*(?:default|d)\((§*)\))?/;
  const [pairs, given = "", key = "", usual = ""] = matched(expression, pattern) ?? [];
  const [subject = "", otherwise = items(usual)[0] ?? "''"] = items(given || key);
  const field = subjectIn(subject);
  if (pairs === undefined || !field) return null;
  const rows: TableBinding["rows"] = [];
  for (const [value = "", result] of items(pairs).map((pair) => split(pair, /:/))) {
    const text = constantIn(value);
    if (text === null || !result) return null;
    rows.push([text, fromExpression(result)]);
  }
  return { field, rows, otherwise: fromExpression(otherwise) };
}

/** As in `"red" if card.type == "Spell" else "blue"`. */
function choicesIn(expression: string): TableBinding | null {
  const [result, test, rest = ""] =
    matched(expression, /(.+?)\s+if\s+(.+?)(?:\s+else\s+(.+))?/) ?? [];
  const { rules = [], joiner } = (test && readCondition(test)) || {};
  const field = rules[0]?.field;
  const isPlain = rules.every((rule) => rule.field === field && /^(is|one-of)$/.test(rule.test));
  if (!result || !field || !isPlain || (rules[1] && joiner === "and")) return null;
  const values = rules.flatMap((rule) => rule.values);
  const rows = values.map((value): [string, string] => [value, fromExpression(result)]);
  const next = choicesIn(bare(rest));
  if (next?.field !== field) return { field, rows, otherwise: rest && fromExpression(rest) };
  return { ...next, rows: [...rows, ...next.rows.filter(([value]) => !values.includes(value))] };
}
