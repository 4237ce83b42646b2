import { game } from "@/state/game.svelte";
import { call } from "@/state/server";
import { languageName } from "@/ui/words";

/** Null is the language that the game is written in. */
export const languageLabel = (language: string | null) =>
  languageName(language ?? game.summary?.sourceLanguage ?? "") || "Original";

export const showLanguage = (language: string | null) =>
  call("game.set_language", { game: game.id, language });
