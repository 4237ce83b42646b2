/**
 * Reading and writing Jinja's expressions. A form is matched on a mask of the code, in which all
 * that stands in quotes or brackets is §, so that no text of the user's can be taken for syntax.
 */

export const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
export type Quote = '"' | "'";

export function withoutBrackets(code: string): string {
  let depth = 0;
  return code.replace(/[^]/g, (sign) => {
    if (")]}".includes(sign)) depth = Math.max(0, depth - 1);
    const shown = depth ? "§" : sign;
    if ("([{".includes(sign)) depth++;
    return shown;
  });
}

const masked = (code: string) =>
  withoutBrackets(code.replace(STRING, (text) => `"${"§".repeat(text.length - 2)}"`));

/** The groups of a pattern that matches all of the code. One that took no part is empty. */
export function matched(code: string, pattern: RegExp, mask = masked): string[] | null {
  const text = code.trim();
  const found = new RegExp(`^(?:${pattern.source})$`, "dsu").exec(mask(text));
  return found?.indices?.slice(1).map((span) => (span ? text.slice(...span).trim() : "")) ?? null;
}

export function split(code: string, separator: RegExp, mask = masked): string[] {
  const cuts = [...mask(code).matchAll(new RegExp(separator, "g"))];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, index) => code.slice(start, cuts[index]?.index).trim());
}

export const items = (code: string) => split(code, /,/).filter(Boolean);

export function bare(code: string): string {
  const inner = matched(code, /\((§*)\)/)?.[0];
  return inner === undefined || items(inner).length > 1 ? code.trim() : bare(inner);
}

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

export function stringCode(text: string, quote: Quote = "'"): string {
  const other = quote === "'" ? '"' : "'";
  const mark = text.includes(quote) && !text.includes(other) ? other : quote;
  const escaped = text.replace(/[\\'"\p{Cc}]/gu, (sign) => {
    if (sign === "\\" || sign === mark) return `\\${sign}`;
    if (sign === "'" || sign === '"') return sign;
    const letter = Object.keys(ESCAPES).find((key) => ESCAPES[key] === sign);
    return `\\${letter ?? `x${sign.charCodeAt(0).toString(16).padStart(2, "0")}`}`;
  });
  return mark + escaped + mark;
}

export const isNumber = (text: string) => /^-?(0|[1-9]\d*)(\.\d+)?$/.test(text);

/** What a string or a number says. Null for any other code. */
export function constantIn(code: string): string | null {
  if (isNumber(code.trim())) return code.trim();
  if (!matched(code, /"§*"/)) return null;
  return code
    .trim()
    .slice(1, -1)
    .replace(/\\(x\p{AHex}{2}|u\p{AHex}{4}|[\\'"nrt])/gu, (_, rest: string) =>
      rest[1] ? String.fromCharCode(parseInt(rest.slice(1), 16)) : (ESCAPES[rest] ?? rest),
    );
}

export const stepCode = (name: string, quote: Quote = "'") =>
  /^[A-Za-z]\w*$/.test(name) ? `.${name}` : `[${stringCode(name, quote)}]`;

/** Matches `.name` or `["name"]` in a mask. */
export const STEP = String.raw`\.[\p{L}_][\p{L}\p{M}\p{N}_]*|\[§*\]`;

export const stepIn = (code: string) =>
  code.startsWith(".") ? code.slice(1) : constantIn(code.slice(1, -1));

export const fieldCode = (key: string, quote: Quote = "'") => `card${stepCode(key, quote)}`;

const FIELD = new RegExp(String.raw`card(${STEP})((?:\s*\|\s*\w+(?:\(§*\))?)*)`, "u");

/** `filters` is all that follows the field, as in `| rich`. */
export function fieldIn(code: string): { field: string; filters: string } | null {
  const [step, filters = ""] = matched(bare(code), FIELD) ?? [];
  const field = step && stepIn(step);
  return field ? { field, filters } : null;
}

/** A field that is compared or looked up. These filters leave its words as the table has them. */
export function subjectIn(code: string): string | null {
  const found = fieldIn(code);
  return found && /^(\|\s*(string|untranslated)\s*)*$/.test(found.filters) ? found.field : null;
}

export const filtered = (code: string, filter: string) => (filter ? `${code} | ${filter}` : code);

/** The one spelling of a field's name, as the server makes it. */
export const fieldKey = (name: string) =>
  name
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .trim()
    .replace(/^[:@]+/, "")
    .split(/\s+/)
    .join("_");
