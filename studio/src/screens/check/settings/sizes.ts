/** A card's size as game.yaml takes it. */
import { asText, type Value } from "@/game/values";
import type { GameFormat, StandardSize } from "@/protocol";
import { inFull } from "./values";

export type Unit = "mm" | "in";
export const MM_IN: Record<Unit, number> = { mm: 1, in: 25.4 };

export const SHAPES = [
  { value: "rectangle", label: "Rectangle" },
  { value: "round", label: "Round" },
  { value: "hex", label: "Hexagon, point up" },
  { value: "flat-hex", label: "Hexagon, flat top" },
];

const figure = (mm: number, unit: Unit) =>
  Number((mm / MM_IN[unit]).toFixed(unit === "mm" ? 2 : 3));

export const sizeWords = ({ width, height }: { width: number; height: number }, unit: Unit) =>
  `${figure(width, unit)} × ${figure(height, unit)} ${unit}`;

export const written = (lengths: number[], unit: Unit) =>
  lengths.map((mm) => figure(mm, unit)).join("x") + (unit === "mm" ? "" : unit);

export function namedSize({ width, height }: GameFormat, sizes: StandardSize[]) {
  const isNear = (one: number, other: number) => Math.abs(one - other) < 0.02;
  return sizes.find(
    (size) =>
      isNear(size.width, Math.min(width, height)) && isNear(size.height, Math.max(width, height)),
  );
}

export const shapeOf = ({ shape, width, height }: GameFormat) =>
  shape === "hex" && width > height ? "flat-hex" : shape;

/** The size that a setting gives in figures, unless more of it has a say. */
export function writtenSize(card: Value | null) {
  const { size, orientation, shape } = inFull(card, "size");
  const [, width, height, unit] = /^([\d.]+)x([\d.]+)(in)?$/.exec(asText(size)) ?? [];
  if (!width || orientation || shape === "flat-hex") return null;
  const scale = MM_IN[unit ? "in" : "mm"];
  return { width: Number(width) * scale, height: Number(height) * scale };
}
