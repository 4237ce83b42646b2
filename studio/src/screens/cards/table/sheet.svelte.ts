/** One deck as a table: its rows and columns in the order shown, and what is selected in it. */
import { untrack } from "svelte";
import type { Value } from "@/game/values";
import type { CardState, DeckState } from "@/protocol";
import { filters } from "@/state/filters.svelte";
import { game } from "@/state/game.svelte";
import { preference } from "@/state/preference.svelte";
import { route } from "@/state/route.svelte";
import { selection } from "@/state/selection.svelte";
import { areaBetween, type Area, type Spot } from "./areas";
import { columnsOf, textIn, type Column, type Entry } from "./cells";
import { inOrder, movedTo } from "./column-order";
import { compare } from "./texts";

/** A column's id, after a minus for the other way round. It sorts the view, and not the file. */
export const sort = route.param("sort");
/** The languages whose columns are put away, with commas between them. */
export const hiddenLanguages = route.param("without");

/** For each deck, the keys of its fields as the table shows them. Its file keeps its own order. */
const orders = preference<Record<string, string[]>>("table-orders", {});

/** A row that has been typed or pasted, and is not yet a card. */
export interface ComingRow {
  row: number;
  entries: Map<Column, Entry>;
  /** What has been typed into it since it was sent. */
  later: Map<Column, Entry>;
}

export interface Typing {
  spot: Spot;
  card: CardState | undefined;
  column: Column;
  text: string;
  /** What the cell held at first, so that a change from outside is not overwritten unasked. */
  old: { text: string; value: Value };
  /** It was begun by typing over the cell, so the arrows still move among cells. */
  isQuick: boolean;
}

export type Question =
  | { kind: "add_column" | "rename_deck" | "add_language" | "other_words" }
  | { kind: "rename_column" | "remove_column"; column: Column };

export class Sheet {
  typing = $state.raw<Typing | null>(null);
  coming = $state.raw<ComingRow[]>([]);
  /** What is being looked for. */
  pattern = $state.raw<RegExp | null>(null);
  /** What the fill handle has been dragged over, and where a column has been dragged to. */
  filling = $state.raw<Area | null>(null);
  moving = $state.raw<{ from: number; to: number } | null>(null);
  isFinding = $state(false);
  question = $state.raw<Question | null>(null);
  /** These are given by the components that can do them. */
  focus = () => {};
  reveal: (spot: Spot) => void = () => {};

  #deck: () => DeckState;
  #cursor = $state.raw<Spot>({ row: 0, column: 0 });
  #corner = $state.raw<Spot>({ row: 0, column: 0 });
  #sortings = $state(0);
  #kept = $state.raw({ filter: "", keys: new Set<string>() });

  constructor(deck: () => DeckState) {
    this.#deck = deck;
  }

  get deck() {
    return this.#deck();
  }

  readonly #place = $derived.by(() => `${game.summary?.path}/${this.deck.name}`);
  readonly columns = $derived.by(() => {
    const fields = inOrder(this.deck.fields, orders.value[this.#place] ?? []);
    return columnsOf({ ...this.deck, fields }, hiddenLanguages.value.split(","));
  });
  readonly #all = $derived.by(() => game.cards.filter((card) => card.deck === this.deck.name));
  readonly #filter = $derived(
    JSON.stringify([filters.query.value, filters.finding.value, filters.where]),
  );

  /** A row stays where it was sorted to, so that it does not jump away as it is edited. */
  readonly #ranks = $derived.by(() => {
    const [wanted] = [sort.value, this.#sortings];
    return untrack(() => {
      const column = this.columns.find(({ id }) => wanted === id || wanted === `-${id}`);
      if (!column) return null;
      const direction = wanted === column.id ? 1 : -1;
      const texts = this.#all.map((card) => ({ key: card.key, text: textIn(card, column) }));
      texts.sort((a, b) => compare(a.text, b.text, direction));
      return new Map(texts.map(({ key }, rank) => [key, rank]));
    });
  });

  readonly cards = $derived.by(() => {
    const [passing, ranks] = [new Set(filters.cards), this.#ranks];
    const kept = this.#kept.filter === this.#filter ? this.#kept.keys : null;
    const shown = this.#all.filter((card) => passing.has(card) || kept?.has(card.key));
    const rank = (card: CardState) => ranks?.get(card.key) ?? Number.MAX_SAFE_INTEGER;
    return ranks ? shown.sort((a, b) => rank(a) - rank(b)) : shown;
  });

  /** Why no card can be added at the deck's end. */
  readonly lock = $derived.by(() => {
    const last = this.#all.at(-1);
    return last ? last.locked : this.deck.elsewhere.length ? "Its cards are kept elsewhere." : null;
  });
  readonly filledRows = $derived(Math.max(this.cards.length, (this.coming.at(-1)?.row ?? -1) + 1));
  /** With an empty one at the end, to type a new card into. */
  readonly rowCount = $derived(this.filledRows + Number(!this.lock));
  readonly whole: Area = $derived({
    ...{ top: 0, bottom: Math.max(0, this.filledRows - 1) },
    ...{ left: 0, right: this.columns.length - 1 },
  });

  readonly cursor = $derived(this.#inside(this.#cursor));
  readonly corner = $derived(this.#inside(this.#corner));
  readonly area = $derived(areaBetween(this.cursor, this.corner));
  readonly card: CardState | undefined = $derived(this.cards[this.cursor.row]);
  readonly column: Column | undefined = $derived(this.columns[this.cursor.column]);
  /** The cards that a command for rows is about. */
  readonly chosen = $derived.by(() => {
    const picked = this.cards.filter(({ key }) => selection.has(key));
    const inArea = this.cards.slice(this.area.top, this.area.bottom + 1);
    return inArea.length && inArea.every(({ key }) => selection.has(key)) ? picked : inArea;
  });

  textAt({ row, column }: Spot): string {
    const [card, own] = [this.cards[row], this.columns[column]];
    if (!own || card) return card && own ? textIn(card, own) : "";
    const coming = this.coming.find((each) => each.row === row);
    const entry = coming?.later.get(own) ?? coming?.entries.get(own) ?? "";
    return typeof entry === "string" ? entry : "";
  }

  /** Without touching the selection that other screens share. */
  place(cursor: Spot, corner = cursor) {
    [this.#cursor, this.#corner] = [this.#inside(cursor), this.#inside(corner)];
  }

  select(cursor: Spot, corner = cursor) {
    this.place(cursor, corner);
    selection.set(this.cards.slice(this.area.top, this.area.bottom + 1).map(({ key }) => key));
    if (route.get("card") && this.card) route.set({ card: this.card.key });
  }

  go(spot: Spot, extend = false) {
    this.select(extend ? this.cursor : spot, spot);
    this.reveal(this.corner);
  }

  /** Edited cards stay in view until the filters are next changed. */
  keep(keys: string[]) {
    if (!filters.isActive) return;
    const old = this.#kept.filter === this.#filter ? this.#kept.keys : [];
    this.#kept = { filter: this.#filter, keys: new Set([...old, ...keys]) };
  }

  /** Its translations go with it. */
  moveColumn(from: number, to: number) {
    const keys = this.columns.map(({ field }) => field.key);
    const [id, row] = [this.columns[from]?.id, this.cursor.row];
    orders.value = { ...orders.value, [this.#place]: movedTo(keys, from, to) };
    this.go({ row, column: this.columns.findIndex((each) => each.id === id) });
  }

  sortBy(value: string) {
    sort.value = value;
    this.#sortings++;
    this.go({ ...this.cursor, row: 0 });
  }

  #inside({ row, column }: Spot): Spot {
    return {
      row: Math.max(0, Math.min(row, this.rowCount - 1)),
      column: Math.max(0, Math.min(column, this.columns.length - 1)),
    };
  }
}
