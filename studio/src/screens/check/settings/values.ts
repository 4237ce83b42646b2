/** Settings as game.yaml has them. Null is one that is not there. */
import { isMapping, mappingOf, type Path, type Value } from "@/game/values";

export type Mapping = Record<string, Value>;

export const settingAt = (whole: Value | null, path: Path) =>
  path.reduce<Value | null>(
    (owner, key) => (Object.hasOwn(mappingOf(owner), key) ? (mappingOf(owner)[key] ?? null) : null),
    whole,
  );

export function withSetting(
  whole: Value | null,
  [key, ...rest]: Path,
  value: Value | null,
): Value | null {
  if (key === undefined) return value;
  const entries = Object.entries({
    ...mappingOf(whole),
    [key]: withSetting(settingAt(whole, [key]), rest, value),
  });
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => entry[1] !== null));
}

/** Some settings are one value, which is short for a mapping with only the key `main`. */
export const inFull = (value: Value | null, main: string): Mapping =>
  typeof value === "string" && value ? { [main]: value } : mappingOf(value);

/** With some parts changed, and those that are empty removed. It is short again when it can be. */
export function withParts(
  value: Value | null,
  main: string,
  parts: Record<string, Value | null>,
): Value {
  const entries = Object.entries({ ...inFull(value, main), ...parts }).filter(
    (entry): entry is [string, Value] => Boolean(entry[1] && entry[1].length !== 0),
  );
  const whole = Object.fromEntries(entries);
  const wasLong = value !== null && isMapping(value) && Object.keys(value).length === 1;
  return entries.every(([key]) => key === main) && !(wasLong && entries.length)
    ? (whole[main] ?? "")
    : whole;
}

export const listIn = (text: string) =>
  text
    .split(",")
    .map((each) => each.trim())
    .filter(Boolean);

/** What a layout or a card's text can call a param or an icon by. */
export const plainName = (text: string) =>
  text
    .trim()
    .replace(/[^\p{L}\p{N}_]+/gu, "_")
    .replace(/^_+|_+$/g, "");
