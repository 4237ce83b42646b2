/** What is to be made, and how. It lives in the address, and its options are remembered for the game. */
import type { PrintChoices, PrintOrder, ProductForm } from "@/protocol";
import { filters } from "@/state/filters.svelte";
import { game } from "@/state/game.svelte";
import { preference } from "@/state/preference.svelte";
import { route } from "@/state/route.svelte";
import { selection } from "@/state/selection.svelte";
import { applying, namedIn, paramOf, type Values } from "./options";
import { carryPaper, lastPaper, paperOfRegion } from "./paper";
import { isWhole } from "./products";

const SCOPES = ["all", "decks", "filtered", "selected", "changed"] as const;
export type Scope = (typeof SCOPES)[number];

/** Each of these leaves cards out, which nobody expects on another day. */
const FORGOTTEN = /(^|\.)(only|alone)$/;

const memory = () => preference<Values>(`print:${game.id}`, {});

/** Puts back the options that the address does not give. */
export function recall() {
  route.set(Object.fromEntries(Object.entries(memory().value).filter(([key]) => !route.get(key))));
}

export function choose(changes: Values) {
  route.set(changes);
  carryPaper(changes.paper);
  const all = Object.entries({ ...memory().value, ...changes });
  memory().value = Object.fromEntries(all.filter(([key, value]) => value && !FORGOTTEN.test(key)));
}

/** Goes up when the saved printers change. */
export const printers = $state({ turn: 0 });

export class Order {
  readonly #source: () => { form: ProductForm; choices: PrintChoices };

  constructor(source: () => { form: ProductForm; choices: PrintChoices }) {
    this.#source = source;
  }

  get form() {
    return this.#source().form;
  }
  get choices() {
    return this.#source().choices;
  }
  get product() {
    return this.form.name;
  }

  get = (name: string) => route.get(paramOf(this.product, name));

  set(changes: Values) {
    const entries = Object.entries(changes);
    choose(Object.fromEntries(entries.map(([name, to]) => [paramOf(this.product, name), to])));
  }

  /** Those that apply with the others as they are. */
  get options() {
    const values = Object.fromEntries(this.form.options.map(({ name }) => [name, this.get(name)]));
    return applying(this.product, this.form.options, values).filter(
      ({ name }) => name !== "alone" || (this.isVariant && this.scope !== "changed"),
    );
  }

  get scopes(): Scope[] {
    if (isWhole(this.product)) return ["all"];
    return SCOPES.filter((scope) => scope !== "changed" || this.product === "sheets");
  }

  /** Cards that were filtered on another screen are the ones meant, until others are chosen. */
  get scope(): Scope {
    const asked = route.get("cards");
    const wanted = !asked || asked === "filtered" ? filters.isActive && "filtered" : asked;
    return this.scopes.find((scope) => scope === wanted) ?? "all";
  }

  get decks() {
    const names = game.decks.map(({ name }) => name);
    return namedIn(route.get("decks"), names);
  }

  // What was remembered may have left the game since.
  get preset() {
    return this.choices.presets.find((name) => name === route.get("preset")) ?? null;
  }
  get players() {
    return this.choices.players.find((count) => `${count}` === route.get("players")) ?? null;
  }
  get expansions() {
    return namedIn(route.get("with"), this.choices.expansions);
  }
  get isVariant() {
    return Boolean(this.preset ?? this.players ?? this.expansions.length);
  }

  get #cards() {
    if (this.scope === "decks" && !this.decks.length) return [];
    if (this.scope === "filtered") return filters.cards;
    return this.scope === "selected" ? selection.cards : null;
  }

  get isEmpty() {
    return this.#cards?.length === 0;
  }

  /** The one chosen for this game, or else the printer's, another game's, or the region's. */
  get paper() {
    const named = this.get("printer");
    const printer = this.choices.printers.find((each) =>
      named ? each.name === named : each.isUsed,
    );
    return this.get("paper") || printer?.paper || lastPaper() || paperOfRegion(navigator.language);
  }

  get request(): PrintOrder {
    const given = this.options.map(({ name }) => [
      name,
      name === "paper" ? this.paper : this.get(name),
    ]);
    return {
      game: game.id,
      product: this.product,
      options: Object.fromEntries(given.filter(([, value]) => value)),
      decks: this.scope === "decks" ? this.decks : [],
      cards: this.#cards?.map(({ key }) => key) ?? null,
      changed: this.scope === "changed",
      preset: this.preset,
      players: this.players,
      expansions: this.expansions,
      turn: printers.turn,
    };
  }
}
