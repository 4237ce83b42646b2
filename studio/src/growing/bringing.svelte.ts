/** Files that are dropped on an open game, or chosen for it. */
import { FONT_FILE } from "@/pickers/fonts";
import { pictureList } from "@/pickers/pictures";
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { route } from "@/state/route.svelte";
import { call } from "@/state/server";
import { upload } from "@/state/uploads";
import type { DroppedFile } from "@/ui/dropped";
import { confirm } from "@/ui/questions.svelte";
import { toast, toastError } from "@/ui/toasts.svelte";
import { counted, listed } from "@/ui/words";

const MOST_NAMED = 4;

export const bringing = $state<{
  /** What waits for the designer's word in a dialog. */
  sheets: { game: string; uploads: string[] } | null;
  done: number;
  total: number;
}>({ sheets: null, done: 0, total: 0 });

const few = (names: string[]) =>
  listed(
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`]
      : names,
  );

/** `card` is the key of the one that they were dropped on. */
export async function bringIntoGame(files: DroppedFile[], card?: string) {
  const [save, { id }] = [edits.saver(), game];
  const [{ suffixes }, { endings }] = await Promise.all([
    call("import.options", {}),
    pictureList(),
  ]);
  const endsIn = (ends: string[]) => (each: DroppedFile) =>
    ends.some((end) => each.file.name.toLowerCase().endsWith(end));
  const [useful, pictures] = [files.filter(endsIn(suffixes)), files.filter(endsIn(endings))];
  tellOfUseless(files.filter((each) => !useful.includes(each)).map(({ file }) => file.name));
  const uploads = await uploadAll(useful);
  if (!uploads.length) return;
  if (useful.length > pictures.length) return void (bringing.sheets = { game: id, uploads });

  await edits.settled();
  const foresee = (takesNear: boolean) => {
    const on = uploads.length === 1 ? card : null;
    const change = { kind: "add_pictures" as const, uploads, card: on, takesNear };
    return call("pictures.foresee", { game: id, change }).then((told) => ({ change, ...told }));
  };
  let plan = await foresee(false);
  const title = "Use the pictures whose names nearly match?";
  if (plan.left.length && (await confirm({ title, text: `${few(plan.left)}.`, ...NEAR })))
    plan = await foresee(true);
  const what = `adding ${useful[1] ? counted(uploads.length, "picture") : useful[0]?.file.name}`;
  if (await save(what, [plan.change])) edits.offerUndo(what, plan.notes.join(" "));
}

const NEAR = { yes: "Use them", no: "Only add them" };

function tellOfUseless(names: string[]) {
  if (!names.length) return;
  const advice = names.every((name) => FONT_FILE.test(name))
    ? "To use a font, drop it on the card under Design."
    : "Drop an Excel, LibreOffice or CSV file, or PNG, JPEG or SVG pictures.";
  toast(`Left out ${few(names)}. ${advice}`, { isError: true });
}

/** One that cannot be sent does not stop the others. */
async function uploadAll(files: DroppedFile[]) {
  const ids: string[] = [];
  bringing.total += files.length;
  for (const { file, path } of files) {
    await upload(file, path).then(({ id }) => ids.push(id), toastError);
    if (++bringing.done === bringing.total) [bringing.done, bringing.total] = [0, 0];
  }
  return ids;
}

/** In the table its tab comes up. Elsewhere its first card is opened. */
export function showDeck(name: string) {
  const isTable = route.screen === "cards" && route.get("view") === "table";
  const first = game.cards.find(({ deck }) => deck === name)?.key;
  const unfiltered = { q: null, where: null, finding: null, deck: null, sort: null };
  route.go("cards", { ...unfiltered, tab: name, card: isTable ? null : first });
}
