/** The shown deck's fields, and the values that its cards have in them. */
import type { CardState } from "@/protocol";
import type { Choice } from "@/ui/types";
import { naturally } from "@/ui/words";
import { design } from "../design.svelte";
import type { Rule } from "./bindings/conditions";
import { fieldKey, subjectIn } from "./bindings/expressions";

export const deckFields = () => design.deck?.fields ?? [];

/** A layout may spell a field as loosely as a heading does. */
const fieldCalled = (name: string) =>
  deckFields().find(({ key }) => key === name) ??
  deckFields().find(({ key }) => key === fieldKey(name));

export const keyOf = (name: string) => fieldCalled(name)?.key ?? name;
export const labelOf = (name: string) => fieldCalled(name)?.label ?? name;

export function valueOnCard(name: string, card = design.card): string {
  const value = card?.values[keyOf(name)] ?? "";
  return typeof value === "string" ? value : (card?.terms[keyOf(name)]?.join(", ") ?? "");
}

export const fieldChoices = (): Choice[] =>
  deckFields().map(({ key, label }) => ({
    value: key,
    label,
    detail: valueOnCard(key).replace(/(?<=^.{18}).{2,}/su, "…"),
  }));

export function holdsLists(name: string) {
  const key = keyOf(name);
  return design.cards.some((card) => Array.isArray(card.values[key]));
}

/** The panel asks for the same values after each drawing, and a deck may have thousands of cards. */
const heldValues = new WeakMap<CardState[], Map<string, string[]>>();

function valuesHeld(key: string, whole: boolean): string[] {
  const known = heldValues.get(design.cards) ?? new Map<string, string[]>();
  const question = `${whole} ${key}`;
  const valuesOn = (card: CardState) => (whole ? valueOnCard(key, card) : (card.terms[key] ?? []));
  const held = known.get(question) ?? [...new Set(design.cards.flatMap(valuesOn))].sort(naturally);
  heldValues.set(design.cards, known.set(question, held));
  return held;
}

/** With `whole`, a list counts as one value. */
export function valuesOf(name: string, whole = false): string[] {
  const field = fieldCalled(name);
  const listed = field?.type === "choice" ? field.choices : [];
  return [...new Set([...listed, ...valuesHeld(keyOf(name), whole)])].filter(Boolean);
}

const isWord = (value: string) => /\p{L}{2}/u.test(value);

export const holdsNumbers = (name: string) =>
  valuesOf(name).some((value) => /^[-+−]?[\d.]+$/.test(value));

/** To be filled says nothing of a field that every card has, so that goes by this card's value. */
export function likelyRule(field: string): Rule {
  const isOnAll = !holdsLists(field) && design.cards.every((card) => valueOnCard(field, card));
  return isOnAll
    ? { field, test: "is", values: [valueOnCard(field)] }
    : { field, test: "filled", values: [] };
}

/** A translation may change a field's words, now or later, and the layout must not go by those. */
export const comparingFilter = (name: string) =>
  valuesOf(name).some(isWord) ? "untranslated" : "";

const isPlainWord = (value: string) => /^(?!(true|false|yes|no)$)\p{L}/iu.test(value);

/** A table's keys are text, and a number, a truth or a list is not found among them. */
export function lookingUpFilter(name: string): string {
  const filter = comparingFilter(name);
  if (holdsLists(name)) return filter ? `${filter} | string` : "string";
  return filter || (valuesOf(name).every(isPlainWord) ? "" : "string");
}

/** The field that gives a card its colour: the one that the layout goes by, or else the likeliest. */
export function typeField(): string | undefined {
  const texts = Object.values(design.state?.layouts ?? {}).map(({ text }) => text);
  const used = /theme\.types\[(card(?:\.[^\]]+|\[.+?["']\]))\]/.exec(texts.join("\n"))?.[1];
  const withRole = (role: string) => deckFields().find((field) => field.role === role);
  const isKind = ({ key }: { key: string }) =>
    valuesOf(key).length < design.cards.length && valuesOf(key).some(isWord);
  const field = fieldCalled(subjectIn(used ?? "") ?? "") ?? withRole("color") ?? withRole("type");
  return (field ?? deckFields().find(isKind))?.key;
}
