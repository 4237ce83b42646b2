/** A card's values are as typed in its file: text, lists and mappings. */

export type Value = string | Value[] | { [key: string]: Value };
/** A field's key, then the steps into its lists and mappings. A list counts from "1". */
export type Path = string[];

export const isMapping = (value: Value | undefined): value is Record<string, Value> =>
  typeof value === "object" && !Array.isArray(value);

export const mappingOf = (value: Value | null | undefined): Record<string, Value> =>
  value && isMapping(value) ? value : {};

function child(value: Value | undefined, step: string): Value | undefined {
  if (Array.isArray(value)) return value[Number(step) - 1];
  return isMapping(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

export const valueAt = (value: Value, path: Path): Value =>
  path.reduce<Value | undefined>(child, value) ?? "";

export function withValue(whole: Value, [step, ...rest]: Path, value: Value): Value {
  if (step === undefined) return value;
  const inner = withValue(child(whole, step) ?? "", rest, value);
  if (Array.isArray(whole)) return whole.toSpliced(Number(step) - 1, 1, inner);
  return { ...mappingOf(whole), [step]: inner };
}

export const isSame = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other);

/** As a person would write it on one line. */
export function asText(value: Value | null | undefined): string {
  if (Array.isArray(value)) return value.map(asText).join(", ");
  if (value && isMapping(value))
    return Object.entries(value)
      .map(([key, inner]) => `${key}: ${asText(inner)}`)
      .join(", ");
  return value ?? "";
}
