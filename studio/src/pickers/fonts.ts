/** Bringing a font from the user's computer into the game. */
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { call } from "@/state/server";
import { upload } from "@/state/uploads";

export const FONT_FILE = /\.(ttf|otf|ttc)$/i;

/** The name of its family, and the change that puts it among the game's fonts. */
export async function uploadFont(file: File) {
  const { id } = await upload(file, file.name);
  const { family } = await call("fonts.family", { upload: id });
  const name = file.name.replace(/[\\/:*?"<>|#]/g, "-").replace(/^\.+/, "");
  const change = { kind: "add_file", upload: id, file: `fonts/${name}` } as const;
  return { family, change };
}

/** Saves it, and gives the name of its family, unless its game has been left meanwhile. */
export async function addFont(file: File, group?: string): Promise<string | null> {
  const [save, { id }] = [edits.saver(), game];
  const { family, change } = await uploadFont(file);
  const saved = await save(`adding ${file.name}`, [change], { group });
  return saved && game.id === id ? family : null;
}
