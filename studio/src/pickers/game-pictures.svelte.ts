/** The game's pictures as they come and go. Use these while a component is set up. */

import type { PictureChoice } from "@/protocol";
import { meantBy } from "./picture-names";
import { pictureList } from "./pictures";

export function gamePictures(isNeeded = () => true): { readonly all: PictureChoice[] } {
  let all = $state.raw<PictureChoice[]>([]);
  $effect(() => {
    if (!isNeeded()) return;
    let isWanted = true;
    pictureList().then(
      ({ pictures }) => isWanted && (all = pictures),
      () => {}, // The banner tells of a lost connection.
    );
    return () => (isWanted = false);
  });
  return {
    get all() {
      return all;
    },
  };
}

/** The address of a small copy of the picture that `name` gives. */
export function thumbnailOf(name: () => string): { readonly address: string | undefined } {
  const pictures = gamePictures(() => Boolean(name()));
  return {
    get address() {
      const thumbnail = meantBy(name(), pictures.all)?.thumbnail;
      // In a style, a short address would start from the style sheet's folder.
      return thumbnail && new URL(thumbnail, location.href).href;
    },
  };
}
