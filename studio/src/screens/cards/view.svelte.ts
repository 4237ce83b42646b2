/** How the Cards screen shows its cards. */
import { preference } from "@/state/preference.svelte";
import { route } from "@/state/route.svelte";

export const view = route.param<"grid" | "table" | "hand">("view", "grid", { push: true });
export const sides = route.param<"front" | "back" | "both">("sides", "front");
export const guides = route.param("guides");
export const vision = route.param("vision");
/** Pixels to the millimetre. */
export const zoom = preference("cards-zoom", 2.7);

/** Shows a card's panel, or with null closes it. Back closes a panel, but does not go through cards. */
export function openCard(key: string | null, field?: string) {
  route.set({ card: key, field }, { push: Boolean(key) && !route.get("card") });
}
