import { untrack } from "svelte";
import { placedFindings } from "@/game/placed-findings.svelte";
import type { CardState, DraftValue } from "@/protocol";
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { latest } from "@/state/latest.svelte";

/** A card's faces and findings, which follow each keystroke without waiting for it to be saved. */
export function liveDrawing(card: () => CardState, typing: () => DraftValue[] = () => []) {
  const key = $derived(card().key);
  const unsaved = $derived([
    ...edits.unseen.flatMap((change) =>
      change.kind === "set_value" && change.card === key
        ? [{ path: change.path, value: change.value }]
        : [],
    ),
    ...typing(),
  ]);
  /** It stays until the game's own check has caught up, so that the old picture never comes back. */
  let typed = $state.raw<{ card: string; values: typeof unsaved } | null>(null);

  $effect.pre(() => {
    if (unsaved.length) typed = { card: key, values: unsaved };
    else if (!game.isChecking || untrack(() => typed?.card) !== key) typed = null;
  });

  const drawn = latest("card.draw", () =>
    typed?.card === key ? { game: game.id, ...typed } : null,
  );
  const isOwn = $derived(typed?.card === key && drawn.reply);
  const saved = placedFindings(() => key);
  return {
    get placed() {
      return (isOwn && drawn.reply?.findings) || saved.all;
    },
    get face() {
      return isOwn ? drawn.reply : game.face(key);
    },
    get findings() {
      return (isOwn && drawn.reply?.findings.map(({ finding }) => finding)) || game.findingsOf(key);
    },
  };
}
