import type { CardState, DeckState, FaceState } from "@/protocol";
import { game } from "@/state/game.svelte";
import { BETWEEN, CAPTION, GAP, PADDING } from "./grid-layout";
import { guides, sides, zoom } from "./view.svelte";

/** Room for a token's name. */
const NARROWEST = 112;
const EMPTY_HEIGHT = 130;
const MOST_STRETCH = 1.25;
/** The panel shows the rest of a text that goes on over many cards. */
const MOST_PARTS = 3;

/** The pictures of a card and of those that its text goes on on. `null` is a back that it lacks. */
export function facesOf(face: FaceState | undefined, shown = sides.value, most = MOST_PARTS) {
  return [face, ...(face?.further ?? [])].slice(0, most).flatMap((part, index) => {
    const own =
      shown === "both"
        ? (["front", "back"] as const).slice(0, part?.back === null ? 1 : 2)
        : [shown];
    return own.map((side) => ({ side, part: index + 1, name: part?.[side] }));
  });
}

/** All of a deck's tiles are alike, and as near to the zoom as lets a row of them fill the grid. */
export function tileSize(deck: DeckState, cards: CardState[], room: number) {
  const drawn = cards.flatMap((card) => game.face(card.key) ?? []);
  const across = drawn.reduce(
    (most, face) => Math.max(most, facesOf(face).length),
    drawn.length ? 1 : facesOf(undefined).length,
  );
  const bleed = guides.value ? 2 * deck.bleed : 0;
  const spare = 2 * PADDING + (across - 1) * BETWEEN;
  const millimetres = across * (deck.width + bleed);
  const wanted = Math.max(NARROWEST, millimetres * zoom.value + spare);
  const columns = Math.max(1, Math.round((room + GAP) / (wanted + GAP)));
  const width = Math.max(spare + 1, Math.floor((room + GAP) / columns) - GAP);
  const scale = Math.min(zoom.value * MOST_STRETCH, (width - spare) / millimetres);
  return {
    count: cards.length,
    scale,
    width,
    height: cards.length
      ? Math.ceil((deck.height + bleed) * scale) + 2 * PADDING + CAPTION
      : EMPTY_HEIGHT,
  };
}

export function focusTile(key: string) {
  document
    .querySelector<HTMLElement>(`[data-card="${CSS.escape(key)}"]`)
    ?.focus({ preventScroll: true });
}
