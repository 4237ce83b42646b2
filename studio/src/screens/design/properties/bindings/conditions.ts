/** When an element shows, and how often. */
import {
  bare,
  constantIn,
  fieldCode,
  fieldIn,
  filtered,
  isNumber,
  items,
  matched,
  split,
  stringCode,
  subjectIn,
} from "./expressions";

export const TESTS = {
  filled: "is filled",
  empty: "is empty",
  is: "is",
  "is-not": "is not",
  "one-of": "is one of",
  "none-of": "is none of",
  ">": "is more than",
  "<": "is less than",
  ">=": "is at least",
  "<=": "is at most",
  contains: "contains",
  includes: "includes",
  yes: "is yes, or not 0",
  no: "is no, 0 or empty",
};
export type Test = keyof typeof TESTS;

export interface Rule {
  field: string;
  test: Test;
  values: string[];
}

export interface Condition {
  joiner: "and" | "or";
  rules: Rule[];
}

export const isOrdering = (test: Test) => /^[<>]/.test(test);
export const takesSeveral = (test: Test) => test.endsWith("-of");
export const takesValue = (test: Test) => !["filled", "empty", "yes", "no"].includes(test);

/** `filterOf` gives the filter by which a field's words are compared, if any. */
export function writeCondition(
  { joiner, rules }: Condition,
  filterOf: (field: string) => string = () => "",
): string {
  return rules.map((rule) => writeRule(rule, filterOf(rule.field))).join(` ${joiner} `);
}

function writeRule({ field, test, values }: Rule, filter: string): string {
  const [own, all] = [fieldCode(field, '"'), values.map((value) => stringCode(value, '"'))];
  const [words, first = '""'] = [filtered(own, filter), all[0]];
  const number = isNumber(values[0] ?? "") ? values[0] : 0;
  const forms: Partial<Record<Test, string>> = {
    filled: `${own} is filled`,
    empty: `${own} is not filled`,
    is: `${words} == ${first}`,
    "is-not": `${words} != ${first}`,
    "one-of": `${words} in [${all.join(", ")}]`,
    "none-of": `${words} not in [${all.join(", ")}]`,
    contains: `${first} in ${words} | string`,
    includes: `${first} in ${words}`,
    yes: own,
    no: `not ${own}`,
  };
  // An empty cell, or an X, cannot be compared.
  return forms[test] ?? `${own} is number and ${own} ${test} ${number}`;
}

export function readCondition(code: string): Condition | null {
  const [first = null, ...others] = split(bare(code), /\s+or\s+/).map(rulesIn);
  if (!others.length) return first && { joiner: "and", rules: first };
  const all = [first, ...others];
  return all.every((rules) => rules?.length === 1)
    ? { joiner: "or", rules: all.flatMap((rules) => rules ?? []) }
    : null;
}

function rulesIn(code: string): Rule[] | null {
  const terms = split(bare(code), /\s+and\s+/).map(bare);
  const rules = terms.map(ruleIn);
  const wanted = rules.filter((_, index) => {
    const guarded = matched(terms[index] ?? "", /(.+)\s+is\s+number/)?.[0];
    const next = rules[index + 1];
    return !(guarded && next && isOrdering(next.test) && subjectIn(guarded) === next.field);
  });
  return wanted.every((rule) => rule !== null) ? wanted : null;
}

const FORMS: [RegExp, Test][] = [
  [/(.+?)\s+is\s+not\s+filled/, "empty"],
  [/not\s+(.+?)\s+is\s+filled/, "empty"],
  [/(.+?)\s+is\s+filled/, "filled"],
  [/(.+?)==(.+)/, "is"],
  [/(.+?)!=(.+)/, "is-not"],
  [/(.+?)\s+not\s+in\s*[[(](§*)[\])]/, "none-of"],
  [/(.+?)\s+in\s*[[(](§*)[\])]/, "one-of"],
  [/(.+?)>=(.+)/, ">="],
  [/(.+?)<=(.+)/, "<="],
  [/(.+?)>(.+)/, ">"],
  [/(.+?)<(.+)/, "<"],
  [/not\s+(.+)/, "no"],
  [/(.+)/, "yes"],
];

function ruleIn(code: string): Rule | null {
  const [part = "", whole = ""] = matched(code, /("§*")\s+in\s+(.+)/) ?? [];
  const holder = subjectIn(whole);
  if (holder) {
    const test = /string$/.test(whole) ? "contains" : "includes";
    return { field: holder, test, values: [constantIn(part) ?? ""] };
  }
  for (const [pattern, test] of FORMS) {
    const [subject = "", given = ""] = matched(code, pattern) ?? [];
    const [field, values] = [subjectIn(subject), items(given).map(constantIn)];
    if (!field || !values.every((value) => value !== null)) continue;
    return isOrdering(test) && !isNumber(given) ? null : { field, test, values };
  }
  return null;
}

/** What follows the first word of a statement. */
export const headOf = (statement: string) =>
  statement.replace(/^\{%[-+]?\s*\w+\s*|\s*[-+]?%\}$/g, "");

export type Repeat = { field: string } | { times: number };

/** A cell that is empty, or holds no number, counts as 0. */
export const writeRepeat = (repeat: Repeat, name = "n") =>
  `${name} in range(${"field" in repeat ? `${fieldCode(repeat.field, '"')} | int(0)` : repeat.times})`;

/** With the name that the loop counts in, which its element may use. */
export function readRepeat(head: string): (Repeat & { name: string }) | null {
  const [name, count = ""] = matched(head, /(\w+)\s+in\s+range\((§*)\)/) ?? [];
  const found = fieldIn(count.replace(/\s+or\s+0$/, ""));
  if (!name) return null;
  if (/^\d+$/.test(count)) return { name, times: Number(count) };
  return found && /^(\|\s*(int|default|d)(\(0\))?\s*)*$/.test(found.filters)
    ? { name, field: found.field }
    : null;
}
