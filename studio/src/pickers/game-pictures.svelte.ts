import { meantBy } from "@/pickers/picture-names";
import { pictureList } from "@/pickers/pictures";
import type { PictureChoice } from "@/protocol";

/** The address of a small copy of the picture that `name` gives. Use it while a component is set up. */
export function thumbnailOf(name: () => string): { readonly address: string | undefined } {
  let pictures = $state.raw<PictureChoice[]>([]);
  $effect(() => {
    if (name())
      pictureList().then(
        (list) => (pictures = list.pictures),
        () => {},
      );
  });
  return {
    get address() {
      const thumbnail = meantBy(name(), pictures)?.thumbnail;
      // In a style, a short address would start from the style sheet's folder.
      return thumbnail && new URL(thumbnail, location.href).href;
    },
  };
}
