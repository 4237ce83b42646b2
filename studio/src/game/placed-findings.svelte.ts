/** Where on a card its findings are. The server works that out only when it is asked to draw the card. */
import { game } from "@/state/game.svelte";
import { call, type ReplyOf } from "@/state/server";

export type PlacedFinding = ReplyOf<"card.draw">["findings"][number];

let asking: Promise<unknown> = Promise.resolve();

/** For a component. Cards are asked about one at a time, and only while they have findings. */
export function placedFindings(key: () => string): { all: PlacedFinding[] } {
  let found = $state.raw<{ signs: string; all: PlacedFinding[] }>();
  const signs = $derived.by(() => {
    const [face, findings] = [game.face(key()), game.findingsOf(key())];
    return face && findings.length
      ? JSON.stringify([key(), face, findings.map(({ code }) => code)])
      : "";
  });

  $effect(() => {
    if (!signs) return;
    const asked = signs;
    let isWanted = true;
    asking = asking.then(async () => {
      const drawn =
        isWanted && (await call("card.draw", { game: game.id, card: key() }).catch(() => null));
      if (drawn && isWanted) found = { signs: asked, all: drawn.findings };
    });
    return () => (isWanted = false);
  });

  return {
    get all() {
      return found?.signs === signs ? found.all : [];
    },
  };
}
