/** What could be written at the end of a half-typed layout. */
import { partsOf } from "../properties/bindings/templates";

/** `typed` is the part of it that is there already. */
export type Context = { typed: string } & (
  | { kind: "element" | "end-tag"; parent: string | undefined }
  | { kind: "attribute"; element: string; written: string[] }
  | { kind: "value"; element: string; attribute: string }
  | { kind: "member"; owner: string }
  | { kind: "filter" | "test" | "name" | "statement" }
);

const TAG = /<!--.*?-->|<(\/?)([\w-]+)(?:"[^"]*"|'[^']*'|[^<>"'])*?(\/?)>/gs;
const WORD = String.raw`[\p{L}\p{N}_]*`;

function inJinja(code: string): Context | null {
  const typed = new RegExp(`${WORD}$`, "u").exec(code)?.[0] ?? "";
  const before = code.slice(0, code.length - typed.length).replace(/"[^"]*"|'[^']*'/g, "''");
  if (/["']/.test(before.replaceAll("''", ""))) return null;
  const owner = new RegExp(String.raw`((?:${WORD}\.)*${WORD}(?:\[.*?\]+)?)\.$`, "u").exec(
    before,
  )?.[1];
  if (owner) return { kind: "member", typed, owner };
  if (/\|\s*$/.test(before)) return { kind: "filter", typed };
  if (/\sis\s+(not\s+)?$/.test(before)) return { kind: "test", typed };
  return { kind: /^\{%[-+]?\s*$/.test(before) ? "statement" : "name", typed };
}

function openElement(markup: string): string | undefined {
  const open: string[] = [];
  for (const [, isEnd, name, isWhole] of markup.matchAll(TAG)) {
    if (name && isEnd && open.includes(name)) open.length = open.lastIndexOf(name);
    else if (name && !isEnd && !isWhole) open.push(name);
  }
  return open.at(-1);
}

export function contextAt(before: string): Context | null {
  const parts = partsOf(before);
  const last = parts.at(-1);
  if (last?.kind === "other" && !/[%#]\}$/.test(last.code))
    return last.code[1] === "#" ? null : inJinja(last.code);
  const markup = parts.map((part) => (part.kind === "text" ? part.code : "§")).join("");
  const start = markup.lastIndexOf("<");
  const tag = markup.slice(Math.max(0, start));
  const [, slash, typed] = /^<(\/?)([\w-]*)$/.exec(tag) ?? [];
  if (typed !== undefined)
    return {
      kind: slash ? "end-tag" : "element",
      typed,
      parent: openElement(markup.slice(0, start)),
    };
  const [, element, rest] =
    /^<([\w-]+)((?:"[^"]*"|'[^']*'|[^>"'])*(?:"[^"]*|'[^']*)?)$/.exec(tag) ?? [];
  if (!element || !rest) return null;
  const bare = rest.replace(/"[^"]*"|'[^']*'|["'].*/gs, (text) =>
    /^(["']).*\1$/s.test(text) ? "§" : text,
  );
  const [, attribute, value = ""] = /([\w-]+)\s*=\s*["'](.*)$/s.exec(bare) ?? [];
  if (attribute)
    return value.includes("§") ? null : { kind: "value", element, attribute, typed: value };
  const written = [...bare.matchAll(/([\w-]+)\s*=/g)].map(([, name = ""]) => name);
  const name = /\s([\w-]*)$/.exec(bare)?.[1];
  return name === undefined ? null : { kind: "attribute", element, written, typed: name };
}
