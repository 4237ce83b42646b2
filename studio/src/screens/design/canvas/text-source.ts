/** What a text's words come from, which decides what typing in it changes. */
import type { Value } from "@/game/values";
import { textOf } from "../properties/bindings/templates";
import { sure } from "../sure";

export type TextSource =
  { kind: "plain" | "code"; text: string } | { kind: "field"; text: string; key: string };

const letters = (text: string) => text.toLowerCase().replace(/\{.*?\}|[^\p{L}\p{N}]/gu, "");

/** `shown` is the start of what the text comes to on a card with these values. */
export function textSourceOf(
  code: string,
  shown: string,
  values: Record<string, Value>,
  keys: string[],
): TextSource {
  const lines = code.split(/<br\s*\/>/);
  if (!lines.some((line) => /<|\{[{%#]/.test(line)))
    return {
      kind: "plain",
      text: lines.map((line) => textOf(line.trim().replace(/\s+/g, " "))).join("\n"),
    };
  const texts = keys.filter((key) => typeof (values[key] ?? "") === "string");
  const named = [...code.matchAll(/\bcard(?:\.([\p{L}\w]+)|\[["'](.*?)["']\])/gu)].map((m) =>
    letters(m[1] ?? sure(m[2])),
  );
  const hasOwnWords = /[\p{L}\p{N}]/u.test(code.replace(/\{\{.*?\}\}|\{%.*?%\}|<.*?>/gs, ""));
  const isShown = (key: string) =>
    letters(shown) &&
    letters(String(values[key] ?? "")).slice(0, 40) === letters(shown).slice(0, 40);
  const key =
    new Set(named).size === 1
      ? texts.find((each) => letters(each) === named[0])
      : texts.find(isShown);
  if (key && !hasOwnWords) return { kind: "field", key, text: String(values[key] ?? "") };
  return { kind: "code", text: code.includes("\n") ? code.trim() : code };
}
