/** A value that the layout has given a name with `{% set %}`, so that several elements can share it. */
import { readTable, writeTable } from "./bindings";
import { items, matched } from "./expressions";
import { asExpression, expressionIn, fromExpression, partsOf, printed } from "./templates";

export interface Definition {
  name: string;
  /** As if it were written in the attribute itself. */
  code: string;
  /** For other such code: what the name is to be set to, and what the attribute becomes. */
  change(code: string): { expression: string; attribute: string };
}

function expressionOf(name: string, layout: string): string | undefined {
  const statements = partsOf(layout).flatMap(({ code }) => (code.startsWith("{%") ? [code] : []));
  const naming = new RegExp(
    String.raw`^\{%[-+]?\s*(?:(?:set|with|for)\b[^=]*?|macro\b.*)\b${name}\b`,
    "s",
  );
  const [only = "", other] = statements.filter((code) =>
    naming.test(code.replace(/\sin\s.*/s, "")),
  );
  return other ? undefined : /^\{%[-+]?\s*set\s+\w+\s*=\s*(.*?)\s*[-+]?%\}$/s.exec(only)?.[1];
}

/** For `{{ ink }}`, and for a look-up such as `{{ colors[card.type] }}`. */
export function definitionIn(attribute: string, layout: string): Definition | null {
  const [name, lookUp] =
    matched(expressionIn(attribute) ?? "", /([A-Za-z]\w*)(\[§*\]|\.get\(§*\))?/) ?? [];
  const expression = name && expressionOf(name, layout);
  if (!name || !expression) return null;
  if (!lookUp)
    return {
      name,
      code: fromExpression(expression),
      change: (code) => ({ expression: asExpression(code), attribute }),
    };
  const code = printed(expression + lookUp);
  const old = readTable(code);

  if (!old) return null;

  const change = (wanted: string) => {
    const [pairs = "", rest = ""] = matched(expressionIn(wanted) ?? "", /\{(§*)\}(.*)/) ?? [];
    const [, indent, last = ""] = /^\{(\s*\n\s*).*?(,?\s*)\}$/s.exec(expression) ?? [];
    const table = indent ? `{${indent}${items(pairs).join(`,${indent}`)}${last}}` : `{${pairs}}`;
    const now = readTable(wanted);
    const isAlike =
      now &&
      writeTable({ ...now, rows: [] }) === writeTable({ ...old, rows: [] }) &&
      now.rows.length >= old.rows.length;
    return { expression: table, attribute: isAlike ? attribute : printed(name + rest) };
  };

  return { name, code, change };
}
