import { untrack } from "svelte";
import { messageOf } from "@/ui/words";
import { game } from "./game.svelte";
import { call, type CallName, type ReplyOf, type RequestOf } from "./server";

/**
 * The reply to a call, asked again whenever anything that `request` reads changes. One call is under
 * way at a time, the last is always made, and the old reply stays until the new one has come.
 * Use it while a component is set up. To follow the game's files, pass `{ live: true }`.
 */
export function latest<N extends CallName>(
  name: N,
  request: () => RequestOf<N> | null,
  { live = false } = {},
) {
  let reply = $state.raw<ReplyOf<N>>();
  let error = $state<string>();
  let isLoading = $state(false);
  let wanted: { text: string } | null = null;

  const text = $derived(JSON.stringify(request()));

  async function ask() {
    isLoading = true;
    for (let sent; wanted && sent !== wanted;) {
      sent = wanted;
      try {
        const answer = await call(name, JSON.parse(sent.text));
        if (wanted) [reply, error] = [answer, undefined];
      } catch (failure) {
        if (wanted) error = messageOf(failure);
      }
    }
    isLoading = false;
  }

  $effect(() => {
    if (live) void game.edition;
    wanted = text === "null" ? null : { text };
    if (!wanted) [reply, error] = [undefined, undefined];
    else if (!untrack(() => isLoading)) untrack(ask);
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
