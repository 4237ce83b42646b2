/** Which control suits a value. */
import { asText, isMapping, type Path, type Value } from "@/game/values";
import type { FieldState } from "@/protocol";

export type ControlKind =
  "rich" | "line" | "number" | "switch" | "choice" | "color" | "picture" | "list" | "map" | "trade";

/** `isTyped` says that more keystrokes may follow. */
export type OnChange = (path: Path, value: Value, isTyped?: boolean) => void;

export interface ControlProps {
  id: string;
  field: FieldState;
  value: Value;
  onchange: OnChange;
}

const BY_TYPE: Record<string, ControlKind> = {
  int: "number",
  number: "number",
  bool: "switch",
  choice: "choice",
  ref: "choice",
  color: "color",
  image: "picture",
  list: "list",
  map: "map",
  trade: "trade",
};
const BY_ROLE: Record<string, ControlKind> = {
  text: "rich",
  flavor: "rich",
  art: "picture",
  color: "color",
  copies: "number",
};

/** A column that is still empty has no role yet. */
const FOR_PICTURES = /^(art|artwork|image|picture|icon)$/;

export const TRUTHS = ["true", "yes", "y", "x", "1"];
const FALSEHOODS = ["false", "no", "n", "0", ""];

/** A value that does not fit its field's control is shown as what it is, so that it can be mended. */
export function kindOf(field: FieldState, value: Value): ControlKind {
  const wanted =
    BY_TYPE[field.type ?? ""] ??
    BY_ROLE[field.role ?? ""] ??
    (FOR_PICTURES.test(field.key) ? "picture" : "line");
  if (wanted === "trade") return wanted;
  if (typeof value !== "string") return isMapping(value) ? "map" : "list";
  const isMisfit =
    (wanted === "map" && value) ||
    (wanted === "switch" && ![...TRUTHS, ...FALSEHOODS].includes(value.toLowerCase()));
  return isMisfit ? "line" : wanted;
}

/** What an empty cell counts as. */
export const usualOf = (field: FieldState) =>
  asText(field.default) || (field.role === "copies" ? "1" : "");

export const undeclared = (key: string): FieldState => ({
  key,
  label: key,
  type: null,
  role: key === "text" ? key : null,
  choices: [],
  default: null,
  required: false,
  min: null,
  max: null,
  locked: null,
  of: null,
  parts: null,
});

/** Half a row is enough for it. */
export const isNarrow = (field: FieldState, kind: ControlKind, value: Value) =>
  ["number", "switch", "choice", "color"].includes(kind) ||
  (kind === "line" && field.role !== "title" && value.toString().length <= 18);
