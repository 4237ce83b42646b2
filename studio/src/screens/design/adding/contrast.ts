/** New words must be seen at once, whatever they land on. */
import type { Area } from "../geometry";
import { sure } from "../sure";

/** In lightness. A colour that was chosen for the thing is kept unless it all but vanishes. */
const [LEAST_DIFFERENCE, LEAST_FOR_ITS_OWN] = [0.4, 0.1];

/** Of what is painted, from 0 to 1. */
function lightness(paint: (context: OffscreenCanvasRenderingContext2D) => void): number {
  const context = sure(new OffscreenCanvas(8, 8).getContext("2d", { willReadFrequently: true }));
  paint(context);
  const { data } = context.getImageData(0, 0, 8, 8);
  let [light, cover] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    light += (0.3 * red + 0.59 * green + 0.11 * blue) * alpha;
    cover += 255 * alpha;
  }
  return light / (cover || 1);
}

export type Ink = string | HTMLImageElement;

/** A colour to use if `ink` would not show on that part of the picture, given in shares of it. */
export function betterInk(
  ink: Ink,
  picture: HTMLCanvasElement,
  [x, y, w, h]: Area,
  isItsOwn: boolean,
): string | null {
  const { width, height } = picture;
  const ground = lightness((c) =>
    c.drawImage(picture, x * width, y * height, w * width, h * height, 0, 0, 8, 8),
  );
  const own = lightness((c) =>
    typeof ink === "string"
      ? ((c.fillStyle = ink), c.fillRect(0, 0, 8, 8))
      : c.drawImage(ink, 0, 0, 8, 8),
  );
  const least = isItsOwn ? LEAST_FOR_ITS_OWN : LEAST_DIFFERENCE;
  return Math.abs(ground - own) >= least ? null : ground < 0.5 ? "white" : "black";
}
