import { untrack } from "svelte";
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { messageOf } from "@/ui/words";

/**
 * Something in the game's files that is edited here. It shows each change at once, and follows the
 * files only while none is on its way, so that an older reply never replaces what was typed.
 */
export function mirrored<T>(load: () => Promise<T>) {
  let value = $state.raw<T>();
  let error = $state<string>();
  let saving = $state(0);
  let turn = 0;

  async function follow() {
    const mine = ++turn;
    try {
      await edits.settled();
      const loaded = await load();
      if (mine === turn) [value, error] = [loaded, undefined];
    } catch (failure) {
      if (mine === turn) error = messageOf(failure);
    }
  }

  $effect(() => {
    void game.version;
    if (!saving) untrack(follow);
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    async change(changed: T, saved: Promise<unknown>) {
      [value, turn, saving] = [changed, turn + 1, saving + 1];
      await saved;
      saving -= 1;
    },
  };
}
