/** One value as a control sees it: an attribute, a part of one, a table's row or a theme's colour. */
import { SvelteMap } from "svelte/reactivity";
import type { AttributeKind } from "@/protocol";
import { design } from "../design.svelte";
import { set, setContent, type Operation } from "../operations";
import { lineage, type Box } from "../tree";
import { hasJinja, textOf } from "./bindings/templates";
import { wordingOf } from "./labels";

export interface SaveOptions {
  group?: string;
  more?: boolean;
}

export interface Property {
  name: string;
  label: string;
  kind: AttributeKind;
  /** As the layout has it. Empty if it is left out, or differs among the selected elements. */
  code: string;
  /** What that comes to on this card. */
  value: string;
  /** What holds if it is left out. */
  usual: string;
  isMixed?: boolean;
  /** It is one of the theme's own values, so it cannot come from the theme. */
  isOfTheme?: boolean;
  /** Empty code leaves it out. */
  save(code: string, options?: SaveOptions): void;
  /** Draws it without saving, during a gesture that ends in `save`. */
  preview(code: string): void;
}

export const CONTENT = "#content";

export const kindOf = (kind: string, more: Partial<AttributeKind> = {}): AttributeKind => ({
  kind,
  choices: [],
  min: null,
  max: null,
  isInherited: false,
  countsInText: true,
  ...more,
});

/** `whole` makes the property's code from that of the part. */
export function partOf(
  property: Property,
  part: Pick<Property, "label" | "kind" | "code"> & Partial<Property>,
  whole: (code: string) => string,
): Property {
  return {
    name: "",
    value: hasJinja(part.code) ? "" : textOf(part.code),
    usual: "",
    isOfTheme: property.isOfTheme,
    ...part,
    save: (code, options) => property.save(whole(code), options),
    preview: (code) => property.preview(whole(code)),
  };
}

/** Code that has been set, until the drawing that has it has come. */
const undrawn = new SvelteMap<string, { code: string }>();

export function untilDrawn(key: string, code: string, isFinal = true) {
  const entry = { code };
  undrawn.set(key, entry);
  if (isFinal)
    void design
      .redraw()
      .then(() => undrawn.get(key) === entry && design.error === null && undrawn.delete(key));
}

export const undrawnCode = (key: string) => undrawn.get(key)?.code;

function written(box: Box, name: string): string {
  const content = name === CONTENT ? design.source(box, box.tag?.content) : "";
  const own = content.includes("\n") ? content.trim() : content;
  return undrawnCode(`${box.key} ${name}`) ?? box.tag?.attributes[name]?.code ?? own;
}

function usualOf(box: Box, name: string, kind: AttributeKind): string {
  const giver =
    kind.isInherited && lineage(box).findLast((each) => each !== box && each.values[name]);
  if (giver) return giver.values[name]!;
  if (name === "align" && box.linesUp) return "stretch";
  const [x, y, width, height] = box.area;
  const [left = 0, top = 0] = box.parent?.inner ?? [];
  const measured = { x: x - left, y: y - top, width, height }[name];
  const isKnown = measured !== undefined && box.state === "placed";
  return isKnown ? String(Number(measured.toFixed(1))) : wordingOf(name).usual;
}

/** The elements with these keys as they are now, but only one of those that share a tag. */
export function boxesNow(keys: string[]): Box[] {
  const boxes = keys.flatMap((key) => design.box(key) ?? []);
  return boxes.filter((box, at) => box.tag && boxes.findIndex(({ tag }) => tag === box.tag) === at);
}

export function propertyOf(boxes: Box[], name: string, kind: AttributeKind): Property {
  const keys = boxes.map((box) => box.key);
  const agreed = (of: (box: Box) => string) =>
    new Set(boxes.map(of)).size === 1 ? of(boxes[0]!) : null;
  const code = agreed((box) => written(box, name));
  const label = name === CONTENT ? "Words" : wordingOf(name).label;

  function operations(code: string, isFinal: boolean): Operation[] {
    return boxesNow(keys).map((box) => {
      untilDrawn(`${box.key} ${name}`, code, isFinal);
      if (name === CONTENT) return setContent(box, code, true);
      return hasJinja(code) ? set(box, name, code, true) : set(box, name, textOf(code) || null);
    });
  }

  return {
    name,
    label,
    kind,
    code: code ?? "",
    value: hasJinja(code ?? "")
      ? (agreed((box) => (name === CONTENT ? box.words : (box.values[name] ?? ""))) ?? "")
      : textOf(code ?? ""),
    usual: agreed((box) => usualOf(box, name, kind)) ?? "",
    isMixed: code === null,
    save: (code, options) =>
      void design.edit(`the change of ${label.toLowerCase()}`, operations(code, true), options),
    preview: (code) => design.try(operations(code, false)),
  };
}
