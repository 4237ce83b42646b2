/** What is on show lives in the address, so that a reload keeps it and Back returns to it. */
import { untrack } from "svelte";
import { finishTyping } from "@/ui/unfinished.svelte";
import { hashOf, parseAddress, type Address, type Params, type Screen } from "./address";

/** These go along from screen to screen. Any other parameter is one screen's own. */
const SHARED = ["q", "deck", "where", "finding"];
/** These end when their screen is left. */
const PASSING = { writing: null };
/** Safari refuses an address that changes a hundred times in ten seconds, as under a slider. */
const [FREE_WRITES, MS_REMEMBERED, MS_BETWEEN_WRITES] = [50, 10_000, 250];

type Changes = Record<string, string | null | undefined>;

const only = (params: Params, isShared: boolean) =>
  Object.fromEntries(Object.entries(params).filter(([name]) => SHARED.includes(name) === isShared));

function changed(params: Params, changes: Changes): Params {
  const entries = Object.entries({ ...params, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}

class Route {
  #address = $state.raw(parseAddress(location.hash));
  /** Each screen is found as it was left. */
  #left = $state.raw<Partial<Record<Screen, Params>>>(
    JSON.parse(sessionStorage.getItem("screens") ?? "{}"),
  );
  #timer: number | undefined;
  #writes: number[] = [];

  readonly game = $derived(this.#address.game);
  readonly screen = $derived(this.#address.screen);

  constructor() {
    addEventListener("hashchange", () => this.#arrive(parseAddress(location.hash)));
  }

  get(name: string): string {
    return this.#address.params[name] ?? "";
  }

  /** Changes parameters; an empty one is dropped. With `push`, Back takes the change back. */
  set(changes: Changes, { push = false } = {}) {
    const now = untrack(() => this.#address);
    const address = { ...now, params: changed(now.params, changes) };
    if (hashOf(address) === hashOf(now)) return;
    if (push) return this.#push(address);
    this.#address = address;
    this.#timer ??= window.setTimeout(() => this.#write(), MS_BETWEEN_WRITES);
    this.#writes = this.#writes.filter((time) => time > Date.now() - MS_REMEMBERED);
    if (this.#writes.length < FREE_WRITES) this.#write();
  }

  /** One parameter as a value to read, set or bind. */
  param<T extends string = string>(name: string, usual = "" as NoInfer<T>, { push = false } = {}) {
    const value = $derived((this.get(name) || usual) as T);
    const write = (wanted: T) => this.set({ [name]: wanted === usual ? null : wanted }, { push });
    return {
      get value() {
        return value;
      },
      set value(wanted: T) {
        write(wanted);
      },
    };
  }

  href(screen: Screen, changes: Changes = {}): string {
    return hashOf(this.#addressOf(screen, changes));
  }

  go(screen: Screen, changes: Changes = {}) {
    this.#push(this.#addressOf(screen, changes));
  }

  /** Shows another game, or with null the home screen without one. */
  open(
    game: string | null,
    screen: Screen = "cards",
    params: Params = {},
    { replace = false } = {},
  ) {
    const address: Address = { game, screen: game ? screen : "home", params };
    if (replace) history.replaceState(null, "", hashOf(address));
    this.#push(address);
  }

  #addressOf(screen: Screen, changes: Changes): Address {
    const { game, params } = this.#address;
    const own = screen === this.screen ? params : this.#left[screen];
    return { game, screen, params: changed({ ...own, ...only(params, true) }, changes) };
  }

  #push(address: Address) {
    this.#write();
    if (hashOf(address) !== location.hash) history.pushState(null, "", hashOf(address));
    this.#arrive(address);
  }

  #arrive(address: Address) {
    // What is typed may itself be a parameter, which belongs to the address that is left.
    const { href } = location;
    finishTyping({ isLeaving: address.game !== this.game });
    if (location.href !== href) history.replaceState(null, "", href);

    const { game, screen, params } = this.#address;
    const kept = changed(only(params, false), PASSING);
    this.#left = address.game === game ? { ...this.#left, [screen]: kept } : {};
    sessionStorage.setItem("screens", JSON.stringify(this.#left));
    this.#address = address;
  }

  #write() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writes.push(Date.now());
    history.replaceState(null, "", hashOf(untrack(() => this.#address)));
  }
}

export const route = new Route();
