/** The addresses by which one screen leads to another. */
import type { FindingState } from "@/protocol";
import { game } from "@/state/game.svelte";
import { route } from "@/state/route.svelte";

/** Opens the card, with the focus in that field. */
export const cardHref = (card: string, field?: string | null) =>
  route.href("cards", { card, field, view: route.get("view") === "table" ? "table" : null });

/** Shows the element that starts there, on that card. */
export function elementHref({ element, cards }: FindingState): string {
  const at = element && {
    file: element.file,
    line: element.line?.toString(),
    column: element.column?.toString(),
  };
  return route.href("design", { card: cards.find(game.card), ...at });
}
