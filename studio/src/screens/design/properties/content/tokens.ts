/** A text's content as it is edited: words, and between them the code of fields and formatting. */
import { constantIn } from "../bindings/expressions";
import { codeOf, expressionIn, partsOf, textOf } from "../bindings/templates";

export type Token = { text: string } | { code: string };

// A line break of the layout's own prints as a space. It is kept, so that the file's lines are too.
const MARKUP = new RegExp(String.raw`<!--.*?-->|<(?:"[^"]*"|'[^']*'|[^>])*>|\s*\n\s*`, "gs");

/** Typed words that have been opened to translation are still edited as words. */
function tokenFor(code: string): Token {
  const [, quoted] = /^(.*)\| translate\(required=false\)$/s.exec(expressionIn(code) ?? "") ?? [];
  const text = quoted && constantIn(quoted);
  return text ? { text } : { code };
}

/** Null if it has statements, which only the code can show. */
export function tokensOf(content: string, isAttribute = false): Token[] | null {
  const parts = partsOf(content);
  if (parts.some((part) => part.kind === "other")) return null;
  const mask = parts.map((part) =>
    part.kind === "text" ? part.code : "§".repeat(part.code.length),
  );
  const tokens: Token[] = [];
  let done = 0;
  const takeUntil = (end: number) => {
    for (const { kind, code } of partsOf(content.slice(done, end)))
      tokens.push(kind === "text" ? { text: textOf(code) } : tokenFor(code));
  };
  for (const { 0: found, index } of isAttribute ? [] : mask.join("").matchAll(MARKUP)) {
    takeUntil(index);
    done = index + found.length;
    tokens.push(found === "<br/>" ? { text: "\n" } : { code: content.slice(index, done) });
  }
  takeUntil(content.length);
  return tokens;
}

export function tagIn(code: string): { name: string; edge: "start" | "end" | "whole" } | null {
  const [, slash, name] = /^<(\/?)([\w-]+)/.exec(code) ?? [];
  return name ? { name, edge: slash ? "end" : code.endsWith("/>") ? "whole" : "start" } : null;
}

/** The places of each start tag and its end tag. */
export function pairsOf(tokens: Token[]): [start: number, end: number, name: string][] {
  const [pairs, open] = [[] as [number, number, string][], [] as [number, string][]];
  tokens.forEach((token, index) => {
    const tag = "code" in token ? tagIn(token.code) : null;
    if (tag?.edge === "start") open.push([index, tag.name]);
    const depth = tag?.edge === "end" ? open.findLastIndex(([, name]) => name === tag.name) : -1;
    const [start] = depth < 0 ? [] : open.splice(depth);
    if (start) pairs.push([start[0], index, start[1]]);
  });
  return pairs;
}

/** A tag whose partner has been deleted is left out. */
export function contentOf(tokens: Token[], isAttribute = false): string {
  const paired = new Set(pairsOf(tokens).flatMap(([start, end]) => [start, end]));
  const codes = tokens.map((token, index) => {
    if ("code" in token)
      return (tagIn(token.code)?.edge ?? "whole") === "whole" || paired.has(index)
        ? token.code
        : "";
    const lines = token.text.replace(/[^\P{Cc}\n\t]/gu, "").split("\n");
    return lines.map((line) => codeOf(line, isAttribute)).join(isAttribute ? " " : "<br/>");
  });
  return codes.join("");
}

// In the editor each piece of code is one character, from a plane that no font uses.
const FIRST = 0x100000;
export const STAND_IN = /[\u{100000}-\u{10fffd}]/gu;
const codes: string[] = [];

export function standIn(code: string): string {
  if (!codes.includes(code)) codes.push(code);
  return String.fromCodePoint(FIRST + codes.indexOf(code));
}

export const codeFor = (character: string) => codes[(character.codePointAt(0) ?? 0) - FIRST] ?? "";

export const typedFrom = (tokens: Token[]) =>
  tokens
    .map((token) => ("code" in token ? standIn(token.code) : token.text.replace(STAND_IN, standIn)))
    .join("");

export const tokensTyped = (typed: string): Token[] =>
  typed
    .split(new RegExp(`(${STAND_IN.source})`, "u"))
    .flatMap((piece, index): Token[] =>
      index % 2 ? [{ code: codeFor(piece) }] : piece ? [{ text: piece }] : [],
    );
