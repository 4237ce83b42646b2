/** Which cards are meant. The filters are in the address, and go along from screen to screen. */
import { filtered, parseWhere, type Where } from "@/game/filtering";
import { game } from "./game.svelte";
import { route } from "./route.svelte";

class Filters {
  readonly query = route.param("q");
  readonly deck = route.param("deck");
  /** A finding's code, a severity, or "any". */
  readonly finding = route.param("finding");
  readonly #where = route.param("where");
  readonly where: Where = $derived(parseWhere(this.#where.value));

  readonly isActive = $derived(
    Boolean(this.query.value.trim() || this.deck.value || this.finding.value || this.#where.value),
  );

  /** Those that the search and the filters leave, in order, with any that have no copies. */
  readonly cards = $derived(
    filtered(
      game.cards,
      {
        query: this.query.value,
        deck: this.deck.value,
        where: this.where,
        finding: this.finding.value,
      },
      game.findingsOf,
    ),
  );

  /** With null, the field is no longer filtered by. */
  setWhere(field: string, values: string[] | null) {
    const entries = Object.entries({ ...this.where, [field]: values }).filter(([, each]) => each);
    this.#where.value = entries.length ? JSON.stringify(Object.fromEntries(entries)) : "";
  }

  clear = () => route.set({ q: null, deck: null, where: null, finding: null });
}

export const filters = new Filters();
