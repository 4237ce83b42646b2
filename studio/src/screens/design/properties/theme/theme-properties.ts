/** The theme's values, for the same controls that edit an element. */
import { newGroup } from "@/state/edits.svelte";
import { textOf, codeOf } from "../bindings/templates";
import { kindOf, type Property } from "../property.svelte";
import { vocabulary } from "../vocabulary.svelte";
import { theme } from "./theme.svelte";

let gesture: string | undefined;

/** `usual` is what holds while game.yaml says nothing. */
export function themeProperty(
  label: string,
  kind: string,
  path: string[],
  usual: string,
): Property {
  const written = theme.written(path);
  const value = typeof written === "string" ? written : usual;
  const what = `the change to the theme’s ${label.toLowerCase()}`;
  const known = Object.values(vocabulary()?.elements.text?.attributes ?? {});
  return {
    name: "",
    label,
    kind: known.find((each) => kind === "weight" && each.kind === kind) ?? kindOf(kind),
    code: codeOf(value),
    value,
    usual,
    isOfTheme: true,
    // A draft cannot have another theme, so a gesture is saved as it goes, as one step.
    preview: (code) =>
      void theme.save(what, path, textOf(code), { group: (gesture ??= newGroup()), more: true }),
    save(code, options) {
      void theme.save(what, path, textOf(code) || null, gesture ? { group: gesture } : options);
      gesture = undefined;
    },
  };
}

/** The palette is written whole, as game.yaml may not have it yet. */
export function paletteProperty(index: number): Property {
  const written = theme.written(["palette"]);
  const colors = Array.isArray(written)
    ? written.map(String)
    : (theme.state?.palette ?? []).map((shades) => shades[""] ?? "");
  const own = themeProperty(`Palette ${index + 1}`, "color", ["palette"], colors[index] ?? "");
  const save = (code: string, more: boolean) =>
    theme.save("the change to the palette", ["palette"], colors.with(index, code), {
      group: (gesture ??= newGroup()),
      more,
    });
  return {
    ...own,
    preview: (code) => void save(code, true),
    save: (code) => void (save(code, false), (gesture = undefined)),
  };
}
