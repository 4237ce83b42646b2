/** Numbers that keep the unit that they are written in. */
import type { AttributeKind } from "@/protocol";

export interface Measure {
  number: number;
  /** Empty if none is written. */
  unit: string;
}

export function measureIn(text: string): Measure | null {
  const found = /^([-+]?(?:\d+\.?\d*|\.\d+))\s*([a-z]*|%|°)$/i.exec(text.trim().replace(",", "."));
  return found && { number: Number(found[1]), unit: found[2]?.toLowerCase() ?? "" };
}

export const spelled = ({ number, unit }: Measure) => `${Number(number.toFixed(3))}${unit}`;

const BARE: Record<string, string> = {
  "type-size": "pt",
  "fixed-type-size": "pt",
  "line-height": "×",
  angle: "°",
  number: "",
  whole: "",
};

/** What a number without a unit counts. */
export const bareUnit = (kind: string) => BARE[kind] ?? "mm";

export function stepOf({ kind, max }: AttributeKind, unit: string): number {
  const byUnit = { in: 0.01, em: 0.01, cm: 0.1, px: 1, "%": 1, pt: 0.5 }[unit];
  const byKind = { whole: 1, angle: 1, "line-height": 0.05, "letter-spacing": 0.05 }[kind];
  if (kind === "number" && !unit) return (max ?? 100) <= 20 ? 0.05 : 1;
  return byUnit ?? byKind ?? (kind === "fixed-length" ? 0.1 : 0.5);
}

const LEAST: Record<string, number> = {
  "fixed-length": 0,
  "type-size": 1,
  "fixed-type-size": 1,
  "line-height": 0.05,
};

export function bounded({ number, unit }: Measure, { kind, min, max }: AttributeKind): Measure {
  const scale = kind === "number" && unit === "%" ? 100 : 1;
  const low = kind === "type-size" && unit === "em" ? 0.05 : (min ?? LEAST[kind] ?? -Infinity);
  const within = Math.min((max ?? Infinity) * scale, Math.max(low * scale, number));
  return { number: kind === "whole" ? Math.round(within) : within, unit };
}

/** What to write for what was typed over `old`. Anything but a number is for the server to judge. */
export function retyped(typed: string, old: string, kind: AttributeKind): string {
  const measure = measureIn(typed.replace(/[×x]\s*$/, "").replace(/"$/, "in"));
  if (!measure) return typed.trim().replace(/^centred?$/i, "center");
  const unit = measure.unit || (measureIn(old)?.unit ?? "");
  const isBare = [bareUnit(kind.kind), "deg"].includes(unit) && measureIn(old)?.unit !== unit;
  return spelled(bounded({ number: measure.number, unit: isBare ? "" : unit }, kind));
}

/** One to four lengths, spread as in CSS. */
export const fourOf = ([a = "", b = a, c = a, d = b]: string[]) => [a, b, c, d];

export function fewestOf(four: string[]): string {
  const [a, b, c, d] = four.map((each) => each || "0");
  return [a, b, c, d].slice(0, b !== d ? 4 : a !== c ? 3 : a !== b ? 2 : 1).join(" ");
}

const EDGES: Record<string, [axis: number, share: number]> = {
  left: [0, 0],
  right: [0, 100],
  top: [1, 0],
  bottom: [1, 100],
};

/** In percent. */
export function pointIn(text: string): [number, number] {
  const point: [number, number] = [50, 50];
  text
    .toLowerCase()
    .split(/[\s,]+/)
    .slice(0, 2)
    .forEach((word, index) => {
      const [measure, edge] = [measureIn(word), EDGES[word]];
      if (edge) point[edge[0]] = edge[1];
      else if (measure) point[index] = measure.number * (measure.unit ? 1 : 100);
    });
  return point;
}

export const pointCode = (point: number[]) =>
  point.map((share) => `${Math.round(share)}%`).join(" ");
