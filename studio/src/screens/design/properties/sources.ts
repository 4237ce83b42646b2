/** Where a property's value comes from, and the ways to change that. */
import CodeXml from "@lucide/svelte/icons/code-xml";
import Columns3 from "@lucide/svelte/icons/columns-3";
import Crosshair from "@lucide/svelte/icons/crosshair";
import Palette from "@lucide/svelte/icons/palette";
import Pin from "@lucide/svelte/icons/pin";
import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
import Split from "@lucide/svelte/icons/split";
import type { MenuEntry } from "@/ui/types";
import { readField, readTable } from "./bindings/bindings";
import { codeOf, hasJinja } from "./bindings/templates";
import { writeThemePart, type ThemePart } from "./bindings/theme-parts";
import { canShow, mixesFields, THEME_GROUPS } from "./controls";
import { CONTENT, type Property } from "./property.svelte";
import { theme } from "./theme/theme.svelte";

export type Source = "own" | "field" | "table" | "shared" | "code";

export function sourceOf(property: Property): Source {
  const shared = property.shared?.property;
  if (shared && (canShow(shared) || readTable(shared.code))) return "shared";
  if (canShow(property)) return "own";
  return readField(property.code) ? "field" : readTable(property.code) ? "table" : "code";
}

export const fixedCode = ({ name, value }: Property) => codeOf(value, name !== CONTENT);

export function themeParts(kind: string): ThemePart[] {
  const groups = theme.exists ? (THEME_GROUPS[kind] ?? []) : [];
  return (groups as ThemePart["group"][]).flatMap((group) => {
    if (group === "palette") return [];
    const isByField = group === "types" || group === "emblems";
    const names = isByField
      ? [theme.typeField ?? []].flat()
      : Object.keys(theme.state?.[group] ?? {});
    return names.map((name) => ({ group, name }));
  });
}

/** `choose` shows another source's controls. Nothing is written until they are used. */
export function sourceMenu(
  property: Property,
  source: Source,
  choose: (source: Source | null) => void,
): MenuEntry[] {
  const { code, kind } = property;
  function save(wanted: string) {
    choose(null);
    if (wanted !== code || property.isMixed) property.save(wanted);
  }
  const mixes = mixesFields(property);
  const own = hasJinja(code) && !(mixes && canShow(property)) ? fixedCode(property) : code;
  const parts = themeParts(kind.kind).map((part): MenuEntry => {
    const wanted = writeThemePart(part);
    return {
      label: theme.labelOf(part),
      icon: Palette,
      checked: code === wanted,
      run: () => save(wanted),
    };
  });
  const isFixed = source === "own" && (mixes || !hasJinja(code));
  const entries: (MenuEntry | false)[] = [
    {
      label: mixes ? "Words and fields" : "The same on every card",
      icon: Pin,
      checked: isFixed,
      run: () => (isFixed ? null : save(own)),
    },
    !mixes && {
      label: "From a field",
      icon: Columns3,
      checked: source === "field",
      run: () => choose("field"),
    },
    {
      label: "Different for each value of a field",
      icon: Split,
      checked: source === "table",
      run: () => choose("table"),
    },
    parts.length > 0 && { heading: "From the theme" },
    ...parts,
    "separator",
    kind.kind === "position" && { label: "Centre it", icon: Crosshair, run: () => save("center") },
    { label: "Edit as code", icon: CodeXml, run: () => choose("code") },
    { label: "Reset", icon: RotateCcw, disabled: !code && !property.isMixed, run: () => save("") },
  ];
  return entries.filter((entry) => entry !== false);
}
