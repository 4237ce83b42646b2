/** Bringing a picture from the user's computer into the game. */
import type { PictureChoices } from "@/protocol";
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { call } from "@/state/server";
import { upload } from "@/state/uploads";
import { toastError } from "@/ui/toasts.svelte";
import { placeFor } from "./picture-names";

let listing: { version: string; pictures: Promise<PictureChoices> } | undefined;

/** The game's pictures. All who ask share one answer, until the files change. */
export function pictureList(): Promise<PictureChoices> {
  const version = `${game.id}:${game.version}`;
  if (listing?.version !== version) {
    listing = { version, pictures: call("pictures.list", { game: game.id }) };
  }
  return listing.pictures;
}

/** Saves it beside the game's other pictures, under a name that none of them has, and gives that. */
export async function addPicture(file: File): Promise<string | null> {
  const { pictures, endings } = await pictureList();
  if (!endings.some((ending) => file.name.toLowerCase().endsWith(ending))) {
    toastError(`${file.name} is not a picture that cardgen reads. Save it as PNG, JPEG or SVG.`);
    return null;
  }
  const { id } = await upload(file, file.name);
  const name = placeFor(
    file.name,
    pictures.map(({ name }) => name),
  );
  const saved = await edits.save(`adding ${file.name}`, [
    { kind: "add_file", upload: id, file: name },
  ]);
  return saved && name;
}
