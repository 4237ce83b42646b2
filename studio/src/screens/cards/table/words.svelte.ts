/** What the game prints that has no column: its title, captions, types, keywords and the box. */
import type { OtherWord } from "@/protocol";
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { latest } from "@/state/latest.svelte";
import { languageName } from "@/ui/words";
import { hiddenLanguages } from "./sheet.svelte";

export const idOf = ({ language, path }: OtherWord) => JSON.stringify([language, ...path]);

/** Those of the languages that are shown. Use it while a component is set up. */
export function otherWords() {
  const asked = latest(
    "table.words",
    () => (game.summary?.languages.length ? { game: game.id } : null),
    { live: true },
  );
  /** It stands in for the reply until that has caught up. */
  let typed = $state.raw<Record<string, string>>({});
  $effect(() => {
    if (!edits.unseen.length && asked.reply?.filesRevision === game.filesRevision) typed = {};
  });
  const all = $derived(
    (asked.reply?.words ?? [])
      .filter(({ language }) => !hiddenLanguages.value.split(",").includes(language))
      .map((word) => {
        const text = typed[idOf(word)];
        return text === undefined ? word : { ...word, text, isUnprinted: false };
      }),
  );

  return {
    get all() {
      return all;
    },
    get missing() {
      return all.filter(({ text, isUnprinted }) => !text || isUnprinted);
    },
    get error() {
      return asked.error;
    },
    type(word: OtherWord, value: string, group: string) {
      const { language, path, text: old, source } = word;
      typed = { ...typed, [idOf(word)]: value };
      void edits.save(
        `the change to the ${languageName(language)} for “${source.slice(0, 40)}”`,
        [{ kind: "set_word", language, path, old, value }],
        { group, more: true },
      );
    },
  };
}

export type OtherWords = ReturnType<typeof otherWords>;
