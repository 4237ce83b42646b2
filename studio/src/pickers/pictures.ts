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
    listing.pictures.catch(() => (listing = undefined));
  }
  return listing.pictures;
}

/** The change that puts it beside the game's other pictures, under a name that none of them has. */
export async function uploadPicture(file: File) {
  const { pictures, endings } = await pictureList();
  if (!endings.some((ending) => file.name.toLowerCase().endsWith(ending)))
    throw new Error(
      `${file.name} is not a picture that cardgen reads. Save it as PNG, JPEG or SVG.`,
    );
  const { id } = await upload(file, file.name);
  const name = placeFor(
    file.name,
    pictures.map(({ name }) => name),
  );
  return { name, change: { kind: "add_file", upload: id, file: name } as const };
}

/** Saves it, and gives its name, unless its game has been left meanwhile. */
export async function addPicture(file: File): Promise<string | null> {
  const [save, { id }] = [edits.saver(), game];
  const sent = await uploadPicture(file).catch(toastError);
  const saved = sent && (await save(`adding ${file.name}`, [sent.change]));
  return saved && game.id === id ? sent.name : null;
}
