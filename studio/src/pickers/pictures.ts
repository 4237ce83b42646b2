/** Bringing a picture from the user's computer into the game. */
import type { PictureChoices } from "@/protocol";
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { call } from "@/state/server";
import { upload } from "@/state/uploads";
import { toastError } from "@/ui/toasts.svelte";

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

/** The change that puts it beside the game's other pictures, unless the very same is there. */
export async function uploadPicture(file: File) {
  const into = game.id;
  const { id } = await upload(file, file.name);
  const { name } = await call("pictures.place", { game: into, upload: id });
  return { name, change: { kind: "add_file", upload: id, file: name } as const };
}

/** Saves it, and gives its name, unless its game has been left meanwhile. */
export async function addPicture(file: File): Promise<string | null> {
  const [save, { id }] = [edits.saver(), game];
  const sent = await uploadPicture(file).catch(toastError);
  const saved = sent && (await save(`adding ${file.name}`, [sent.change]));
  return saved && game.id === id ? sent.name : null;
}
