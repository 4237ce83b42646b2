import { untrack } from "svelte";
import { messageOf } from "@/ui/words";
import { game } from "./game.svelte";
import { call, type CallName, type ReplyOf, type RequestOf } from "./server";

/**
 * The reply to a call, asked again whenever anything that `request` reads changes. One call is under
 * way at a time, the last is always made, and the old reply stays until the new one has come.
 * Use it while a component is set up. To follow the game's files, pass `{ live: true }`.
 * With `overtakes`, a new call is made at once, for work that the server breaks off when it hears it.
 */
export function latest<N extends CallName>(
  name: N,
  request: () => RequestOf<N> | null,
  { live = false, overtakes = false } = {},
) {
  let reply = $state.raw<ReplyOf<N>>();
  let error = $state<string>();
  let isLoading = $state(false);
  let wanted: { text: string } | null = null;
  /** Goes up when nothing is wanted, so that a reply from before never passes for one to a later wish. */
  let breaks = 0;
  let asking: AbortController | undefined;

  const text = $derived(JSON.stringify(request()));

  async function ask() {
    asking?.abort();
    const { signal } = (asking = new AbortController());

    isLoading = true;
    for (let sent; wanted && !signal.aborted && sent !== wanted;) {
      sent = wanted;
      const before = breaks;
      const counts = () => wanted && !signal.aborted && breaks === before;
      try {
        const answer = await call(name, JSON.parse(sent.text), signal);
        if (counts()) [reply, error] = [answer, undefined];
      } catch (failure) {
        if (counts()) error = messageOf(failure);
      }
    }
    if (!signal.aborted) isLoading = false;
  }

  $effect(() => {
    if (live) void game.version;
    wanted = text === "null" ? null : { text };
    if (!wanted) [reply, error, breaks] = [undefined, undefined, breaks + 1];
    else if (overtakes || !untrack(() => isLoading)) untrack(ask);
    return () => (wanted = null);
  });

  return {
    get reply() {
      return reply;
    },
    get error() {
      return error;
    },
    get isLoading() {
      return isLoading;
    },
  };
}
