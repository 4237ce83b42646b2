import { isMapping, type Value } from "@/game/values";

const table = (value: Value | undefined) => (isMapping(value) ? value : {});

/** A ready-made theme, with the names that the game has added to its own, and its types recoloured. */
export function switched(old: Value | null, ready: Value, types: string[]): Value {
  const [own, wanted] = [table(old ?? undefined), table(ready)];
  const palette = Array.isArray(wanted.palette) ? wanted.palette : [];
  const kinds = own.types ? Object.keys(table(own.types)) : types;
  const merged = ["fonts", "weights", "colors"].map((key) => [
    key,
    { ...table(own[key]), ...table(wanted[key]) },
  ]);
  const colored = kinds.map((kind, index) => [kind, palette[index % palette.length] ?? ""]);
  return {
    ...own,
    ...wanted,
    ...Object.fromEntries(merged),
    ...(kinds.length ? { types: Object.fromEntries(colored) } : {}),
  };
}
