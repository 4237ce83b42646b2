/** The table of elements, and the filters. They are the same for every game. */
import type { LayoutVocabulary } from "@/protocol";
import { game } from "@/state/game.svelte";
import { call } from "@/state/server";

let known = $state.raw<LayoutVocabulary>();
let isAsked = false;

/** Undefined until it has come. */
export function vocabulary(): LayoutVocabulary | undefined {
  if (!known && game.link === "live" && !isAsked) {
    isAsked = true;
    call("layout.vocabulary", { game: game.id }).then(
      (reply) => (known = reply),
      () => (isAsked = false),
    );
  }
  return known;
}
