/** What stands between an attribute's quotes, or between two tags: XML's text with Jinja in it. */
import {
  bare,
  constantIn,
  matched,
  split,
  STRING,
  stringCode,
  withoutBrackets,
} from "./expressions";

export interface Part {
  /** `other` is a statement or a comment. */
  kind: "text" | "expression" | "other";
  code: string;
}

const SIGNS = new RegExp(`${STRING.source}|[{}]|%}`, "gs");

function endOfJinja(code: string, start: number): number {
  if (code[start + 1] === "#")
    return code.includes("#}", start) ? code.indexOf("#}", start) + 2 : code.length;
  let depth = 0;
  for (const { 0: sign, index } of code.slice(start).matchAll(SIGNS)) {
    depth += sign === "{" ? 1 : sign === "}" || sign === "%}" ? -1 : 0;
    if (!depth) return start + index + sign.length;
  }
  return code.length;
}

export function partsOf(code: string): Part[] {
  const parts: Part[] = [];
  for (let rest = code; rest;) {
    const start = rest.search(/\{[{%#]/);
    const end = start === 0 ? Math.max(2, endOfJinja(rest, 0)) : start < 0 ? rest.length : start;
    const own = rest.slice(0, end);
    const kind = start ? "text" : /^\{\{.*\}\}$/s.test(own) ? "expression" : "other";
    parts.push({ kind, code: own });
    rest = rest.slice(end);
  }
  return parts;
}

export const hasJinja = (code: string) => /\{[{%#]/.test(code);

export const printed = (expression: string) => `{{ ${expression} }}`;

/** Null unless the code is one `{{ … }}` and nothing else. */
export function expressionIn(code: string): string | null {
  const [first, second] = partsOf(code.trim());
  return first?.kind === "expression" && !second
    ? first.code.replace(/^\{\{[-+]?\s*|\s*-?\}\}$/g, "")
    : null;
}

const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

export const textOf = (code: string) =>
  code.replace(/&(?:#(x\p{AHex}+|\d+)|(\w+));/gu, (whole, digits?: string, name?: string) => {
    const point = Number(`0${digits}`);
    return point <= 0x10ffff ? String.fromCodePoint(point) : (NAMED[name ?? ""] ?? whole);
  });

/** Text that stays text, even where more code is put after it. */
export const codeOf = (text: string, isInQuotes = true) =>
  text.replace(/[&<>"\n]|\{(?=[{%#]|$)/g, (sign) => {
    if (sign === '"' && !isInQuotes) return sign;
    const name = Object.keys(NAMED).find((key) => NAMED[key] === sign);
    return `&${name ?? `#${sign.charCodeAt(0)}`};`;
  });

/** For `matched` and `split` on a value such as a gradient, whose parts may be Jinja. */
export const valueMask = (code: string) =>
  withoutBrackets(
    partsOf(code)
      .map((part) => (part.kind === "text" ? part.code : "§".repeat(part.code.length)))
      .join(""),
  );

export const wordsOf = (code: string) => split(code, /[\s,]+/, valueMask).filter(Boolean);

/** The one expression that gives what the code does. */
export function asExpression(code: string): string {
  const parts = partsOf(code).map((part) => {
    const expression = expressionIn(part.code);
    if (expression === null) return stringCode(textOf(part.code));
    return matched(expression, /(?:[\p{L}\p{N}_.§()[\]{}"]|\s*\|\s*)+/u)
      ? expression
      : `(${expression})`;
  });
  return parts.join(" ~ ") || "''";
}

export function fromExpression(expression: string): string {
  const parts = split(expression, /~/);
  const isJoin = split(expression, /\s(?:if|and|or|in|is)\s|[<>=+]|\s-/).length === 1;
  return (isJoin ? parts : [expression])
    .map((part) => {
      const text = constantIn(bare(part));
      return text === null ? printed(bare(part)) : codeOf(text);
    })
    .join("");
}
