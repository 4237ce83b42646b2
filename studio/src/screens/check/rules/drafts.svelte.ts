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
  /** Why it could not be saved. */
  refusal?: string;
}

function storedDrafts(place: string) {
  let all = $state<Draft[]>(JSON.parse(sessionStorage.getItem(place) ?? "[]"));
  // It goes on without the Rules tab, as a refusal may come after that has been left.
  $effect.root(() => {
    $effect(() =>
      sessionStorage.setItem(place, JSON.stringify(all.filter(({ isSaving }) => !isSaving))),
    );
  });
  return {
    get all() {
      return all;
    },
    start(draft: Omit<Draft, "id">) {
      if (draft.was === null || !all.some(({ was }) => was === draft.was))
        all.push({ ...draft, id: crypto.randomUUID() });
    },
    end: (id: string) => void (all = all.filter((each) => each.id !== id)),
  };
}

const known: Record<string, ReturnType<typeof storedDrafts>> = {};

/** Those of the open game. */
export function ruleDrafts() {
  const place = `rule drafts of ${game.summary?.path}`;
  return (known[place] ??= storedDrafts(place));
}
