/** Bringing a font from the user's computer into the game. */
import { edits } from "@/state/edits.svelte";
import { call } from "@/state/server";
import { upload } from "@/state/uploads";

/** Saves it among the game's fonts, and gives the name of its family. */
export async function addFont(file: File, group?: string): Promise<string | null> {
  const { id } = await upload(file, file.name);
  const { family } = await call("fonts.family", { upload: id });
  const name = `fonts/${file.name.replace(/[\\/:*?"<>|]/g, "-").replace(/^[. ]+/, "")}`;
  const change = { kind: "add_file", upload: id, file: name } as const;
  return (await edits.save(`adding ${file.name}`, [change], { group })) && family;
}
