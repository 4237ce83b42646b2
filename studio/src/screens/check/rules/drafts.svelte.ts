/** Rules that are being written. They outlast a change of screen and a reload. */
import { game } from "@/state/game.svelte";
import type { Sentence } from "./sentences";

export interface Draft {
  id: string;
  /** The text of the rule that it changes, or null for a new one. */
  was: string | null;
  sentence: Sentence | null;
  text: string;
  /** The queue of edits has it, and keeps it from here on. */
  isSaving?: boolean;
}

const place = () => `rule drafts of ${game.summary?.path}`;
const stored = (): Draft[] => JSON.parse(sessionStorage.getItem(place()) ?? "[]");
const store = (drafts: Draft[]) =>
  sessionStorage.setItem(place(), JSON.stringify(drafts.filter(({ isSaving }) => !isSaving)));

/** For another tab, which then shows the rules. */
export const leaveDraft = (sentence: Sentence) =>
  store([...stored(), { id: crypto.randomUUID(), was: null, sentence, text: "" }]);

export function ruleDrafts() {
  let all = $state(stored());
  $effect(() => store(all));
  return {
    get all() {
      return all;
    },
    start(draft: Omit<Draft, "id">) {
      if (draft.was === null || !all.some(({ was }) => was === draft.was))
        all.push({ ...draft, id: crypto.randomUUID() });
    },
    end(id: string) {
      store((all = all.filter((each) => each.id !== id)));
    },
  };
}
