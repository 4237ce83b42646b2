/** The game's theme: what its parts come to, and the way that they are changed. */
import { untrack } from "svelte";
import { isMapping, isSame, mappingOf, type Value } from "@/game/values";
import type { ThemeState } from "@/protocol";
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { latest } from "@/state/latest.svelte";
import { inWords } from "@/ui/words";
import { design } from "../../design.svelte";
import { fieldKey } from "../bindings/expressions";
import { hasJinja, textOf } from "../bindings/templates";
import { readThemePart, type ThemePart } from "../bindings/theme-parts";
import { hexOf, withAlpha } from "../controls/colors";
import { keyOf, labelOf, typeField, valuesOf } from "../fields";
import type { SaveOptions } from "../property.svelte";

const MOST_TYPES = 40;
const NAMES: Record<string, string> = { title: "Titles", text: "Text", label: "Labels" };

export const themeName = (name: string) =>
  (Object.hasOwn(NAMES, name) && NAMES[name]) || inWords(name);

class Theme {
  state = $state.raw<ThemeState>();
  /** What has been set, by its path, until the server's answer has it. */
  #ahead = $state.raw<Record<string, Value | null>>({});

  readonly exists = $derived(isMapping(this.state?.written ?? undefined));
  readonly typeField = $derived(typeField());
  /** "Air" and "air" are one type. */
  readonly types = $derived(
    (this.typeField ? valuesOf(this.typeField) : [])
      .slice(0, MOST_TYPES)
      .filter((kind, at, all) => all.findIndex((each) => fieldKey(each) === fieldKey(kind)) === at),
  );

  follow() {
    const request = () => ({ game: game.id, card: design.card?.key ?? "", types: this.types });
    const answer = latest("theme.state", request, { live: true });
    $effect(() => void (this.state = answer.reply));
    $effect(() => {
      if (!answer.isLoading && !edits.unseen.length) untrack(() => (this.#ahead = {}));
    });
  }

  /** As game.yaml has it, or is about to. */
  written(path: string[]): Value | null {
    const key = JSON.stringify(path);
    if (Object.hasOwn(this.#ahead, key)) return this.#ahead[key] ?? null;
    return path.reduce<Value | null>((value, step) => {
      const entries = Object.entries(mappingOf(value));
      const own =
        entries.find(([name]) => name === step) ??
        entries.find(([name]) => fieldKey(name) === fieldKey(step));
      return own?.[1] ?? null;
    }, this.state?.written ?? null);
  }

  save(what: string, path: string[], value: Value | null, options?: SaveOptions) {
    const old = this.written(path);
    if (isSame(old, value)) return Promise.resolve(null);
    this.#ahead = { ...this.#ahead, [JSON.stringify(path)]: value };
    return edits.save(
      what,
      [{ kind: "set_setting", path: ["theme", ...path], old, value }],
      options,
    );
  }

  rename(group: string, old: string, typed: string) {
    const [name, path] = [fieldKey(typed), ["theme", group, old]];
    if (name && name !== old)
      void edits.save(`renaming ${themeName(old)}`, [{ kind: "rename_setting", path, name }]);
  }

  shadesOf({ group, name }: ThemePart): Record<string, string> | undefined {
    if (group === "types") return this.state?.ofCard[keyOf(name)]?.shades;
    return group === "palette" ? this.state?.palette[Number(name)] : this.state?.colors[name];
  }

  /** What code comes to on this card, if that can be told without running it. */
  valueOf(code: string): string | undefined {
    if (!hasJinja(code)) return textOf(code);
    const part = readThemePart(code);
    if (!part) return undefined;
    if (part.group === "emblems") return this.state?.ofCard[keyOf(part.name)]?.emblem;
    if (part.group === "fonts" || part.group === "weights")
      return this.state?.[part.group][part.name];
    const color = hexOf(this.shadesOf(part)?.[part.shade ?? ""] ?? "");
    return color ? withAlpha(color, part.opacity ?? 1) : undefined;
  }

  labelOf({ group, name, shade }: ThemePart): string {
    const byField = `${labelOf(name)}’s ${group === "types" ? "colour" : "icon"}`;
    const own = { types: byField, emblems: byField, palette: `Palette ${Number(name) + 1}` }[
      group as string
    ];
    return [own ?? themeName(name), shade].filter(Boolean).join(", ");
  }
}

export const theme = new Theme();
