/** The canvas's picture comes as bare pixels, and only those rows of it that have changed. */
import type { SideState } from "@/protocol";

export interface Pixels {
  name: string;
  dpi: number;
  image: ImageData;
}

/** `known` is the picture that the request named. Its pixels are written over. */
export function pixelsOf(state: SideState, dpi: number, known: Pixels | null): Pixels | null {
  const { picture: name, rows, attached } = state;
  if (!name || !rows) return null;
  if (name === known?.name) return known;
  const { width, height, top } = rows;
  const fits = known?.image.width === width && known.image.height === height;
  const image = fits ? known.image : new ImageData(width, height);
  image.data.set(attached, 4 * width * top);
  return { name, dpi, image };
}
