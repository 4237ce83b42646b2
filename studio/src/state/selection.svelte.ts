/** The cards that the user has picked out, on any screen. A reload keeps them. */
import { game } from "./game.svelte";

class Selection {
  #picked = $state.raw<{ game: string; keys: string[] }>(
    JSON.parse(sessionStorage.getItem("selection") ?? '{"game":"","keys":[]}'),
  );
  readonly #keys = $derived(new Set(this.#picked.game === game.id ? this.#picked.keys : []));

  /** In the game's order. */
  readonly cards = $derived(
    this.#keys.size ? game.cards.filter((card) => this.#keys.has(card.key)) : [],
  );

  has = (key: string) => this.#keys.has(key);

  set(keys: string[]) {
    this.#picked = { game: game.id, keys };
    sessionStorage.setItem("selection", JSON.stringify(this.#picked));
  }

  toggle(key: string) {
    this.set(this.has(key) ? [...this.#keys].filter((each) => each !== key) : [...this.#keys, key]);
  }

  clear = () => this.set([]);
}

export const selection = new Selection();
