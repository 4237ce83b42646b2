import type { DeckState } from "@/protocol";
import { game } from "@/state/game.svelte";

/** Few, so that zooming mostly finds its pictures in the browser's cache. */
const DPI_STEPS = [50, 100, 150, 225, 300, 450, 600];
/** Small print is hard to read in a picture that has only just enough pixels. */
const LEAST_SHARPNESS = 1.3;

export function dpiFor(scale: number): number {
  const needed = scale * 25.4 * Math.max(LEAST_SHARPNESS, devicePixelRatio);
  return DPI_STEPS.find((dpi) => dpi >= needed) ?? 600;
}

export const faceAddress = (name: string, scale: number) =>
  `games/${game.id}/face/${name}?dpi=${dpiFor(scale)}`;

/** Of a card that belongs to no open game. */
export const previewAddress = (name: string, scale: number) =>
  `previews/${name}?dpi=${dpiFor(scale)}`;

/** The pixels to the millimetre at which a deck's card fills a box. */
export const scaleToFit = (deck: DeckState, width: number, height: number) =>
  Math.min(width / deck.width, height / deck.height);

/** The card's edge, moved inward by `inset` mm, as an SVG path. */
export function outlineOf({ shape, width, height }: DeckState, inset: number): string {
  const [x, y] = [width / 2, height / 2];
  const [a, b] = [x - inset, y - inset];
  if (shape === "round")
    return `M${inset} ${y}a${a} ${b} 0 1 0 ${2 * a} 0a${a} ${b} 0 1 0 ${-2 * a} 0`;
  if (shape !== "hex") return `M${inset} ${inset}h${2 * a}v${2 * b}h${-2 * a}z`;
  const part = 1 - inset / Math.min(x, y);
  const corners = [
    [0, -1],
    [1, -0.5],
    [1, 0.5],
    [0, 1],
    [-1, 0.5],
    [-1, -0.5],
  ];
  const points = corners.map((corner) => (width > height ? corner.toReversed() : corner));
  return `M${points.map(([u = 0, v = 0]) => `${x + u * x * part} ${y + v * y * part}`).join("L")}z`;
}
