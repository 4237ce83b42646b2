/** What several tabs of the screen need to know. */
import { createContext } from "svelte";
import { game } from "@/state/game.svelte";
import { latest } from "@/state/latest.svelte";
import { editedSettings } from "./settings/edited.svelte";

export function checkState() {
  const rules = latest("check.rules", () => ({ game: game.id }), { live: true });
  const words = latest("check.vocabulary", () => ({ game: game.id }), { live: true });
  const settings = editedSettings();
  return {
    settings,
    get error() {
      return rules.error ?? words.error ?? settings.error;
    },
    get rules() {
      return rules.reply?.rules;
    },
    get words() {
      return words.reply;
    },
    fieldsOf: (deck: string) => words.reply?.decks[deck] ?? [],
  };
}

export const [useCheck, provideCheck] = createContext<ReturnType<typeof checkState>>();
