/** Cards that are opened on their own, as a lone spreadsheet is, have no folder to keep a design in. */
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { route } from "@/state/route.svelte";
import { call } from "@/state/server";
import { confirm } from "@/ui/questions.svelte";

export async function makeGame() {
  await edits.settled();
  route.go("home", { import: (await call("import.of_game", { game: game.id })).id });
}

/** If they are no game yet, it offers to make one. */
export function isGame(): boolean {
  if (game.summary?.settingsFile) return true;
  void confirm({
    title: "Make a game of these cards?",
    text: "They are opened on their own, so there is nowhere to keep a design. A game is a folder with your cards and their design.",
    yes: "Make a game…",
  }).then((isWanted) => (isWanted ? makeGame() : undefined));
  return false;
}
