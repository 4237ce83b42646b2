/** A trade's two sides, each as its options, each of those as its amounts. See docs/game-files.md. */
import { isMapping, type Value } from "@/game/values";

export interface Amount {
  count: number;
  good: string;
}
export type Options = Amount[][];
export interface Trade {
  give: Options;
  get: Options;
}

const AMOUNT = /^(?:(\d{1,6})\s*(?:[x×]\s+|\s))?\s*(\p{L}[^=+/]*)$/u;
const MOST_OPTIONS = 64;

class NoTrade extends Error {}

function amount(text: string): Amount {
  const [, count = "1", good] = AMOUNT.exec(text.trim()) ?? [];
  if (!good) throw new NoTrade();
  return { count: Number(count), good: good.trim() };
}

function allOf(parts: Options[]): Options {
  if (parts.reduce((product, part) => product * part.length, 1) > MOST_OPTIONS) throw new NoTrade();
  return parts.reduce<Options>(
    (sofar, part) => sofar.flatMap((one) => part.map((other) => [...one, ...other])),
    [[]],
  );
}

function entry([key, value]: [string, Value]): Options {
  if (key === "and") return options(value);
  if (key !== "or") return [[amount(`${typeof value === "string" ? value : "?"} ${key}`)]];
  return isMapping(value) ? Object.entries(value).flatMap(entry) : [value].flat().flatMap(options);
}

function options(value: Value): Options {
  if (typeof value !== "string")
    return allOf(Array.isArray(value) ? value.map(options) : Object.entries(value).map(entry));
  return value.trim() ? value.split("/").map((option) => option.split("+").map(amount)) : [];
}

/** Gives null for what cannot be read as a trade. An empty value is a trade with nothing in it yet. */
export function readTrade(value: Value): Trade | null {
  const [give, get, ...more] = isMapping(value)
    ? [value.give, value.get]
    : typeof value === "string"
      ? (value || "=").split("=")
      : [];
  if (give === undefined || get === undefined || more.length) return null;
  try {
    return { give: options(give), get: options(get) };
  } catch (error) {
    if (error instanceof NoTrade) return null;
    throw error;
  }
}

const amountsOf = (side: Options) =>
  side
    .map((option) =>
      option.filter(({ good }) => good.trim()).map(({ count, good }) => `${count} ${good.trim()}`),
    )
    .filter((option) => option.length);

const inOneCell = (side: Options) =>
  amountsOf(side)
    .map((option) => option.join(" + "))
    .join(" / ");

function spelledOut(side: Options): Value {
  const each = amountsOf(side).map((option): Value =>
    option.length > 1 ? { and: option } : option.join(),
  );
  return each.length > 1 ? { or: each } : (each[0] ?? "");
}

/** Written in the manner of `old`, whose other side stays exactly as it is. */
export function withSide(old: Value, trade: Trade, side: keyof Trade): Value {
  if (isMapping(old)) return { ...old, [side]: spelledOut(trade[side]) };
  const text = `${inOneCell(trade.give)} = ${inOneCell(trade.get)}`.trim();
  return text === "=" ? "" : text;
}
