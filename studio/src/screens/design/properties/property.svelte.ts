/** One value as a control sees it: an attribute, a part of one, a table's row or a theme's colour. */
import { SvelteMap } from "svelte/reactivity";
import type { AttributeKind } from "@/protocol";
import { design } from "../design.svelte";
import { placeOf, set, setContent, type Operation } from "../operations";
import { lineage, type Box } from "../tree";
import { definitionIn } from "./bindings/definitions";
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
  /** The same value where the layout sets it under a name, if it does. */
  shared?: { name: string; property: Property };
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
const undrawn = new SvelteMap<string, { code: string; isFinal: boolean }>();

export const untilDrawn = (key: string, code: string, isFinal = true) =>
  void undrawn.set(key, { code, isFinal });

/** Call it when the drawing is up to date. What a gesture is still trying out stays. */
export function forgetDrawn() {
  for (const [key, { isFinal }] of undrawn) if (isFinal) undrawn.delete(key);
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
  if (giver) return giver.values[name] ?? "";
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
  const [keys, first] = [boxes.map((box) => box.key), boxes[0]];
  const agreed = (of: (box: Box) => string) =>
    first && new Set(boxes.map(of)).size === 1 ? of(first) : null;
  const code = agreed((box) => written(box, name));
  const label = name === CONTENT ? "Words" : wordingOf(name).label;

  function operations(code: string, isFinal: boolean): Operation[] {
    return boxesNow(keys).map((box) => {
      untilDrawn(`${box.key} ${name}`, code, isFinal);
      if (name === CONTENT) return setContent(box, code, true);
      return hasJinja(code) ? set(box, name, code, true) : set(box, name, textOf(code) || null);
    });
  }

  const property: Property = {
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
  return {
    ...property,
    shared: !first || boxes[1] || name === CONTENT ? undefined : sharedOf(property, first),
  };
}

function sharedOf(own: Property, box: Box): Property["shared"] {
  const definition = definitionIn(own.code, design.source(box, [0, Infinity]));
  if (!definition) return undefined;
  const { name, change } = definition;
  const key = `${box.key} ${own.name} ${name}`;
  const code = undrawnCode(key) ?? definition.code;

  function operations(code: string, isFinal: boolean): Operation[] {
    const { expression, attribute } = change(code);
    untilDrawn(key, code, isFinal);
    return boxesNow([box.key]).flatMap((now) => [
      { op: "define", ...placeOf(now), name, expression },
      set(now, own.name, attribute, true),
    ]);
  }

  const property: Property = {
    ...own,
    code,
    value: hasJinja(code) ? own.value : textOf(code),
    save: (code, options) =>
      code
        ? void design.edit(`the change of ${name}`, operations(code, true), options)
        : own.save(""),
    preview: (code) => design.try(operations(code, false)),
  };
  return { name, property };
}
