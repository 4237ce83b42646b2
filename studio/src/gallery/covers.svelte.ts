import type { GameCover } from "@/protocol";
import { call, type RequestOf } from "@/state/server";
import { messageOf } from "@/ui/words";

type CoverCall = "home.cover" | "gallery.sample";

const known = new Map<string, GameCover>();
/** One at a time, so that whatever the designer does next finds a free connection. */
let queue: Promise<unknown> = Promise.resolve();

/** A few real cards of a game or a design. The last ones stay until the new ones have come. */
export function cover<N extends CoverCall>(name: N, request: () => RequestOf<N> | null) {
  let value = $state.raw<GameCover>();
  const text = $derived(JSON.stringify(request()));

  $effect(() => {
    const asked = text;
    if (asked === "null") return;
    const old = known.get(asked);
    if (old) value = old;
    if (old && name === "gallery.sample") return;
    let isWanted = true;
    queue = queue.then(async () => {
      if (!isWanted) return;
      try {
        const reply: GameCover = await call(name, JSON.parse(asked));
        known.set(asked, reply);
        if (isWanted) value = reply;
      } catch (error) {
        if (isWanted)
          value = { title: "", count: 0, decks: [], cards: [], problem: messageOf(error) };
      }
    });
    return () => (isWanted = false);
  });

  return {
    get value() {
      return value;
    },
  };
}
