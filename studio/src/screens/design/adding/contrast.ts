/** New words must be seen at once, whatever they land on. */
import type { Area } from "../geometry";
import { sure } from "../sure";

const LEAST_DIFFERENCE = 0.4;

function lightness(paint: (context: OffscreenCanvasRenderingContext2D) => void): number {
  const context = sure(new OffscreenCanvas(8, 8).getContext("2d", { willReadFrequently: true }));
  paint(context);
  const weights = [0.3, 0.59, 0.11, 0];
  return (
    context
      .getImageData(0, 0, 8, 8)
      .data.reduce((sum, n, at) => sum + n * sure(weights[at % 4]), 0) /
    64 /
    255
  );
}

/** A colour to use if `ink` would not show on that part of the picture, given in shares of it. */
export function betterInk(
  ink: string,
  picture: HTMLImageElement,
  [x, y, w, h]: Area,
): string | null {
  const [width, height] = [picture.naturalWidth, picture.naturalHeight];
  const ground = lightness((c) =>
    c.drawImage(picture, x * width, y * height, w * width, h * height, 0, 0, 8, 8),
  );
  const own = lightness((c) => ((c.fillStyle = ink), c.fillRect(0, 0, 8, 8)));
  return Math.abs(ground - own) >= LEAST_DIFFERENCE ? null : ground < 0.5 ? "white" : "black";
}
