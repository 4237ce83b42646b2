import { mappingOf, type Value } from "@/game/values";
import { hsvaOf } from "../controls/colors";

const BETWEEN_RED_AND_ORANGE = 15;

function paletteOf(theme: Value): string[] {
  const { palette } = mappingOf(theme);
  return Array.isArray(palette) ? palette.map(String) : [];
}

/** Its grey, and then from orange round to red. Every ready-made palette has the same hues. */
function byHue(palette: string[]): string[] {
  const turn = (color: string) => (hsvaOf(color).hue + 360 - BETWEEN_RED_AND_ORANGE) % 360;
  const byStrength = palette.toSorted((a, b) => hsvaOf(a).saturation - hsvaOf(b).saturation);
  return [...byStrength.slice(0, 1), ...byStrength.slice(1).sort((a, b) => turn(a) - turn(b))];
}

/**
 * A ready-made theme, with the names that the game has added to its own. A type that has the red of
 * one of `all` the ready-made themes gets this one's red, and a colour that the user mixed stays.
 */
export function switched(old: Value | null, ready: Value, types: string[], all: Value[]): Value {
  const [own, wanted] = [mappingOf(old), mappingOf(ready)];
  const palette = paletteOf(ready);
  const hues = byHue(palette);
  const counterparts = new Map<Value, string | undefined>(
    all.flatMap((each) => byHue(paletteOf(each)).map((color, at) => [color, hues[at]] as const)),
  );
  const merged = ["fonts", "weights", "colors"].map((key) => [
    key,
    { ...mappingOf(own[key]), ...mappingOf(wanted[key]) },
  ]);
  const colored = own.types
    ? Object.entries(mappingOf(own.types)).map(([kind, had]) => [
        kind,
        counterparts.get(had) ?? had,
      ])
    : types.map((kind, index) => [kind, palette[index % palette.length] ?? ""]);
  return {
    ...own,
    ...wanted,
    ...Object.fromEntries(merged),
    ...(colored.length ? { types: Object.fromEntries(colored) } : {}),
  };
}
