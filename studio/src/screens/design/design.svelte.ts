/** What the Design screen shows, what is selected in it, and the way that its edits are saved. */
import { untrack } from "svelte";
import type { Failure, KnownLayout, SideRequest, SideState, Value } from "@/protocol";
import { edits, type Change } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { route } from "@/state/route.svelte";
import { call } from "@/state/server";
import { messageOf } from "@/ui/words";
import { movedStep, stepsOf, type Operation, type Step } from "./operations";
import { isGame } from "@/game/own-game";
import { pixelsOf, type Pixels } from "./pixels";
import { sure } from "./sure";
import { boxesOf, firstKey, outermost, renumbered, type Box, type TagNumbers } from "./tree";

export type Side = "front" | "back";

const MS_AFTER_SAVED_TYPING = 300;
/** A hidden tab has no frames. */
const MOST_MS_FOR_A_FRAME = 50;
const [MS_OF_STANDING_STILL, MOST_MS_BETWEEN_TRIALS] = [25, 250];

interface Options {
  /** Edits of one group that follow each other are one step of undo. */
  group?: string;
  more?: boolean;
  onfailure?: (failure: Failure) => boolean;
  /** Other changes in the same step of undo. They are made first. */
  changes?: Change[];
  /** What it adds becomes the selection. */
  selects?: boolean;
}

/** An edit that has been handed in for saving, and is not yet in the shown texts. */
interface Undrawn {
  steps: Map<string, Step>;
  selects?: boolean;
}

class Design {
  /** The server's last answer. It stays until the next has come. */
  state = $state.raw<SideState | null>(null);
  /** The latest that has come, of a trial too. */
  picture = $state.raw<Pixels | null>(null);
  /** All its elements in the order of drawing. While its layout is broken, the last there were. */
  boxes = $state.raw<Box[]>([]);
  error = $state<string | null>(null);
  /** The keys of the selected elements. */
  keys = $state.raw<string[]>([]);
  /** The key of the element that the pointer is on, in the layers or on the card. */
  hovered = $state<string | null>(null);
  /** How sharp the picture is to be. */
  dpi = $state(150);
  /** The latest trial as drawn: its elements lie elsewhere than `boxes` do. */
  trial = $state.raw<SideState | null>(null);
  /** Whether the picture shows all that has been done and tried. */
  isPictured = $state(false);
  /** Whether the findings and the elements do too. */
  isCurrent = $state(false);

  #undrawn = $state.raw<Undrawn[]>([]);
  #tried: Map<string, Step> | null = null;
  #isSketched = false;
  #typed = new Map<string, string>();
  /** The texts that the elements' offsets count in. */
  #texts = $state.raw<Record<string, string>>({});
  #lastTexts = new Map<string, string>();
  #numbers: TagNumbers = new Map();
  #asked = 0;
  #isWatched = false;
  /** An edit is stored at once, but sent after its picture, which the saving would slow. */
  #isSaveDue = false;
  #drawing: Promise<void> | null = null;
  #shown = "";

  readonly side: Side = $derived(route.get("side") === "back" ? "back" : "front");
  readonly card = $derived(
    game.card(route.get("card")) ??
      game.cards.find((card) => card.deck === route.get("of")) ??
      game.cards[0],
  );
  readonly deck = $derived(this.card && game.deck(this.card.deck));
  readonly #deckName = $derived(this.card?.deck);
  readonly #meant = $derived(`${this.#deckName} ${this.side}`);
  /** All of that deck. */
  readonly cards = $derived(game.cards.filter((card) => card.deck === this.#deckName));
  readonly root = $derived<Box | undefined>(this.boxes[0]);
  readonly #byKey = $derived(new Map(this.boxes.map((box) => [box.key, box])));
  readonly selected = $derived([...new Set(this.keys.flatMap((key) => this.box(key) ?? []))]);
  readonly findings = $derived((this.trial ?? this.state)?.findings ?? []);
  /** Whether `boxes` lack an edit that has been made. */
  readonly isBehind = $derived(this.#undrawn.length > 0);
  readonly #values = $derived(
    edits.unseen.flatMap((change): [string[], Value][] =>
      change.kind === "set_value" && change.card === this.card?.key
        ? [[change.path, change.value ?? ""]]
        : [],
    ),
  );
  /** The game's, but it stands still while typing is saved, as the drawing has those words already. */
  readonly #version = $derived(this.#values.length && !edits.trouble ? "typing" : game.version);
  readonly #unsaved = $derived(
    [...new Set(edits.unseen.flatMap((change) => ("file" in change && change.file) || []))].join(
      "\n",
    ),
  );

  box = (key: string) => this.#byKey.get(key) ?? this.#byKey.get(firstKey(key));

  select(boxes: Box[]) {
    this.keys = boxes.map((box) => box.key);
  }

  show(card: string, side = this.side) {
    route.set({ card, of: game.card(card)?.deck, side: side === "back" ? side : null });
  }

  /** A part of the text that an element is written in, such as `box.tag.content`. */
  source = ({ tag }: Box, span: [number, number] | null | undefined) =>
    (tag && span && this.#texts[tag.file]?.slice(...span)) ?? "";

  /** Saves the operations as one step, whose name `what` completes "Undo …". It is drawn at once. */
  edit(what: string, operations: Operation[], { changes = [], selects, ...options }: Options = {}) {
    const steps = stepsOf(operations);
    if ([...steps.keys()].some((file) => this.state?.layouts[file]?.isBundled) && !isGame()) {
      this.try(null);
      return Promise.resolve(null);
    }
    const own = [...steps].map(([file, step]): Change => {
      const earlier = this.#stepsIn(file);
      return { kind: "edit_layout", file, base: this.#texts[file] ?? "", earlier, step };
    });
    this.#tried = null;
    if (own.length) this.#undrawn = [...this.#undrawn, { steps, selects }];
    const all = [...changes, ...own];
    const more = options.more || own.length > 0;
    this.#isSaveDue ||= more && !options.more;
    const saved = all.length ? edits.save(what, all, { ...options, more }) : Promise.resolve(null);
    void this.redraw(own.length > 0);
    return saved;
  }

  /**
   * Draws the operations without saving them, as during a drag. Null ends the trial. One that
   * `isSketched` is on show in another way meanwhile, so it is drawn less often while it goes on.
   */
  try(operations: Operation[] | null, isSketched = false) {
    [this.#tried, this.#isSketched] = [operations && stepsOf(operations), isSketched];
    void this.redraw(!!operations);
  }

  /** Saves a layout's whole text, as typed over `old`, and draws it at once. */
  write(file: string, old: string, text: string, options: Pick<Options, "group" | "more"> = {}) {
    const change: Change = { kind: "write_text", file, old, text };
    const saved = edits.save(`the typing in ${file}`, [change], options);
    this.#typed.set(file, text);
    void this.redraw(true);
    return saved;
  }

  /** Follows the game and the address for as long as the calling component is there. */
  follow() {
    const subject = $derived(`${this.#version} ${JSON.stringify(this.#values)}`);
    const view = $derived(`${this.card?.key} ${this.side} ${this.dpi} ${this.#unsaved}`);
    let typedIn: string | undefined;
    $effect.pre(() => {
      void subject;
      const [last, isTyped] = [typedIn, untrack(() => this.#values.length > 0)];
      typedIn = isTyped ? view : undefined;
      if (view !== last || isTyped) return untrack(() => void this.redraw(isTyped));
      // What was typed has been saved, and is on show. The next letter must not wait for this.
      const timer = setTimeout(() => void this.redraw(), MS_AFTER_SAVED_TYPING);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      void game.id;
      return () => {
        [this.#texts, this.#shown, this.#undrawn, this.#tried] = [{}, "", [], null];
        [this.state, this.picture, this.boxes, this.trial] = [null, null, [], null];
      };
    });
  }

  /**
   * Settles once all that has been done so far is drawn. One drawing is under way at a time. If the
   * user `isWatching` for a change, the server is asked before the page is brought up to date, so
   * that both work together, and the picture comes before all else.
   */
  redraw(isWatching = false): Promise<void> {
    this.#asked++;
    this.#isWatched ||= isWatching;
    this.isPictured = this.isCurrent = false;
    return (this.#drawing ??= this.#keepDrawing(isWatching && !!this.card));
  }

  /** Settles once `boxes` show every edit so far. */
  async drawn() {
    if (this.#undrawn.length) await this.#drawing;
  }

  /** What the server needs to know to draw this side as the page has it. */
  request(tried: Map<string, Step> | null = null) {
    const unsaved = this.#unsaved.split("\n");
    const layouts = Object.entries(this.#texts).map(([file, text]): [string, KnownLayout] => {
      const steps = [...this.#stepsIn(file), ...(tried?.has(file) ? [sure(tried.get(file))] : [])];
      const typed = unsaved.includes(file) ? this.#typed.get(file) : undefined;
      return [file, { text, steps, typed, isAhead: unsaved.includes(file) || !!tried?.has(file) }];
    });
    const card = this.card?.key ?? "";
    return {
      game: game.id,
      card,
      side: this.side,
      layouts: Object.fromEntries(layouts),
      values: this.#values,
    };
  }

  #stepsIn = (file: string) =>
    this.#undrawn.flatMap(({ steps }) => (steps.has(file) ? [sure(steps.get(file))] : []));

  async #keepDrawing(atOnce: boolean) {
    if (!atOnce) await Promise.resolve();
    for (let done = -1, isMoving = false; done !== this.#asked && this.card;) {
      try {
        if (this.#isWatched && !isMoving && this.#shown === this.#meant) await this.#drawPicture();
        if (this.#isSaveDue) edits.flush();
        [done, this.#isWatched, this.#isSaveDue] = [this.#asked, false, false];
        await this.#draw();
        this.error = null;
      } catch (error) {
        this.error = messageOf(error);
      }
      isMoving = await this.#pause(done);
    }
    [this.#drawing, this.isCurrent] = [null, !this.error];
  }

  /**
   * Until a sketched trial has stood still for a frame or two, or for so long at most. Tells whether
   * a trial is still moving.
   */
  async #pause(seen: number) {
    const end = performance.now() + MOST_MS_BETWEEN_TRIALS;
    while (this.#tried && this.#isSketched && seen !== this.#asked && performance.now() < end) {
      seen = this.#asked;
      await new Promise((settle) => setTimeout(settle, MS_OF_STANDING_STILL));
    }
    return !!this.#tried && seen !== this.#asked;
  }

  /** Shows the picture at once. Gives null if another game has been opened meanwhile. */
  async #ask(upTo: SideRequest["upTo"]) {
    const [request, dpi, asked] = [this.request(this.#tried), this.dpi, this.#asked];
    const known = this.picture?.dpi === dpi ? this.picture : null;
    const knownPicture = known?.name;
    const state = await call("design.side", { ...request, upTo, dpi, knownPicture });
    if (request.game !== game.id) return null;
    this.picture = pixelsOf(state, dpi, known) ?? this.picture;
    this.isPictured = asked === this.#asked;
    return state;
  }

  /** Settles with the frame that shows it, so that no other work comes before. */
  async #drawPicture() {
    await this.#ask("picture").catch(() => {}); // The whole drawing tells of any trouble.
    await new Promise((settle) => {
      requestAnimationFrame(settle);
      setTimeout(settle, MOST_MS_FOR_A_FRAME);
    });
  }

  async #draw() {
    const [tried, sent, typed] = [this.#tried, [...this.#undrawn], new Map(this.#typed)];
    const shown = this.#meant;
    const state = await this.#ask(tried ? "findings" : "boxes");
    if (!state) return;
    if (tried) return void (this.trial = state);
    // A trial counts on the offsets that it began with.
    if (this.#tried) return;
    const keepsOld = state.kind === "broken" && shown === this.#shown;
    [this.state, this.trial, this.#shown] = [state, null, shown];
    if (keepsOld) return;
    if (!state.picture) this.picture = null;
    for (const [file, text] of typed) if (this.#typed.get(file) === text) this.#typed.delete(file);
    this.#take(state, sent);
  }

  #take(state: SideState, sent: Undrawn[]) {
    const layouts = Object.entries(state.layouts);
    // One that is shown again, after the other side or another deck, keeps its elements' keys.
    for (const [file, layout] of layouts) {
      if (!(file in this.#texts) && this.#lastTexts.get(file) === layout.text) layout.moved = null;
      this.#lastTexts.set(file, layout.text);
    }
    this.#texts = Object.fromEntries(layouts.map(([file, { text }]) => [file, text]));
    this.#undrawn = this.#undrawn.filter((each) => !sent.includes(each));
    for (const { steps } of this.#undrawn)
      for (const [file, step] of steps)
        steps.set(file, movedStep(step, state.layouts[file]?.moved ?? null));
    this.#numbers = renumbered(this.#numbers, state.layouts);
    this.boxes = boxesOf(state, this.#numbers);
    const last = sent.findLast((each) => each.selects);
    const isAdded = ({ tag }: Box) => {
      const index = sent.filter((each) => tag && each.steps.has(tag.file)).indexOf(sure(last));
      return tag && state.layouts[tag.file]?.added[index]?.includes(tag.at);
    };
    if (last) this.select(outermost(this.boxes.filter(isAdded)));
  }
}

export const design = new Design();
