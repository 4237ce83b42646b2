import type { Value } from "@/game/values";

/** In a cell, a list is text that is split at commas, semicolons or line breaks. */
export const itemsOf = (value: Value): Value[] =>
  typeof value === "string"
    ? value
        .split(/[,;\n]/)
        .map((item) => item.trim())
        .filter(Boolean)
    : [value].flat();

const isBlank = (value: Value): boolean =>
  typeof value === "string" ? !value.trim() : Object.values(value).every(isBlank);

/** Written in the manner of `old`, without the items that are empty. */
export function listValue(items: Value[], old: Value): Value {
  const filled = items.filter((item) => !isBlank(item));
  if (typeof old !== "string" || filled.some((item) => typeof item !== "string")) return filled;
  return filled.join(old.includes("\n") ? "\n" : old.includes(";") ? "; " : ", ");
}
