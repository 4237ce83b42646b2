/** Values as the text of a cell and back, and sorting and replacing by that text. */
import { asText, isMapping, type Value } from "@/game/values";
import type { FieldState } from "@/protocol";
import { naturally } from "@/ui/words";
import { itemsOf } from "@/values/lists";
import { readTrade, type Options } from "@/values/trades";

const sideText = (options: Options) =>
  options.map((all) => all.map(({ count, good }) => `${count} ${good}`).join(" + ")).join(" / ");

export function cellText(field: FieldState, value: Value): string {
  const trade = field.type === "trade" && typeof value !== "string" && readTrade(value);
  return trade ? `${sideText(trade.give)} = ${sideText(trade.get)}` : asText(value);
}

/** Whether the value can be told again from its text. */
export const isTypable = (field: FieldState, value: Value) =>
  field.type === "trade" ||
  (typeof value === "string"
    ? Boolean(value) || !(field.type === "map" || field.of?.type === "map")
    : !isMapping(value) && value.every((item) => typeof item === "string" && !/[,;\n]/.test(item)));

/** A list stays a list. */
export const typedOver = (old: Value, text: string): Value =>
  Array.isArray(old) && text ? itemsOf(text) : text;

/** The one choice that the text is the start of, if there is just one. */
export function completed(text: string, choices: string[]): string {
  const start = text.trim().toLowerCase();
  const begun = [...new Set(choices)].filter((each) => each.toLowerCase().startsWith(start));
  const exact = begun.find((each) => each === text || each.length === start.length);
  return (start && (exact ?? (begun.length === 1 && begun[0]))) || text;
}

/** Numbers come before words, and empty cells last in either direction. */
export function compare(one: string, other: string, direction: number): number {
  if (!one || !other) return Number(!one) - Number(!other);
  const [a, b] = [Number(one), Number(other)];
  const byKind = Number(Number.isNaN(a)) - Number(Number.isNaN(b));
  return direction * (byKind || (Number.isNaN(a) ? naturally(one, other) : a - b));
}

export function patternFor(text: string, isCased: boolean, isWhole: boolean): RegExp {
  const plain = text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/['’]/g, "['’]");
  const inWord = "[\\p{L}\\p{N}]";
  return new RegExp(
    isWhole ? `(?<!${inWord})${plain}(?!${inWord})` : plain,
    isCased ? "gu" : "giu",
  );
}

export const isFoundIn = (value: Value, pattern: RegExp): boolean =>
  typeof value === "string"
    ? value.search(pattern) >= 0
    : Object.values(value).some((inner) => isFoundIn(inner, pattern));

export function replaced(value: Value, pattern: RegExp, text: string): Value {
  if (typeof value === "string") return value.replace(pattern, () => text);
  if (Array.isArray(value)) return value.map((inner) => replaced(inner, pattern, text));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, replaced(inner, pattern, text)]),
  );
}
