/** Values as the panel shows them. */
import { inWords } from "@/ui/words";
import { readField } from "../bindings/bindings";
import { hasJinja, textOf } from "../bindings/templates";
import { readThemePart } from "../bindings/theme-parts";
import { labelOf } from "../fields";
import { theme } from "../theme/theme.svelte";
import { alphaOf, hexOf } from "./colors";
import { readGradient, readPictureFill, writeGradient, type Gradient } from "./paints";

/** With each stop as #rrggbb. `value` is what the code came to when it was last drawn. */
export function gradientShown(code: string, value: string): Gradient | null {
  const [gradient, drawn] = [readGradient(code), readGradient(value)];
  const stops = gradient?.stops.map(({ color, at }, index) => {
    const shown = theme.valueOf(color) ?? drawn?.stops[index]?.color ?? "";
    return { color: hexOf(shown) ?? "#00000000", at };
  });
  return gradient && stops ? { ...gradient, stops } : drawn && gradientShown(value, "");
}

/** As a CSS image. Nothing of the layout's own text gets into it. */
export function paintShown(code: string, value = ""): string | undefined {
  const gradient = gradientShown(code, value);
  if (gradient) return writeGradient({ ...gradient, center: "" });
  const hex = hexOf(theme.valueOf(code) ?? value);
  return hex ? `linear-gradient(${hex}, ${hex})` : undefined;
}

export function nameShown(code: string, value = ""): string {
  const [part, field] = [readThemePart(code), readField(code)];
  if (part) return theme.labelOf(part);
  return field ? `From ${labelOf(field.field)}` : hasJinja(code) ? value || "Code" : textOf(code);
}

export function paintLabel(code: string, value = ""): string {
  const picture = readPictureFill(code);
  if (picture) return nameShown(picture.name) || "Picture";
  if (readGradient(code)) return "Gradient";
  const name = nameShown(code, value);
  const hex = name.startsWith("#") && hexOf(name);
  if (!hex) return /^[a-z]+$/.test(name) ? inWords(name) : name;
  return hex.slice(0, 7).toUpperCase() + (hex[7] ? ` ${Math.round(alphaOf(hex) * 100)}%` : "");
}
