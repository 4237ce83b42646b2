/** Every screen saves through here, so that nothing typed or dragged is lost. */
import { isSame, valueAt, withValue, type Path, type Value } from "@/game/values";
import type { CardState, ConflictingValue, Failure } from "@/protocol";
import { toast, toastError } from "@/ui/toasts.svelte";
import { overruling, yielding } from "./conflicts";
import { EditQueue, type Change, type Edit, type Saved } from "./edit-queue";
import { inheritEdits, letGo, store } from "./edit-storage";
import { game } from "./game.svelte";
import { call, CallFailed } from "./server";

export type { Change, Saved };

interface Options {
  /** Edits of one group that follow each other are one step of undo. */
  group?: string;
  /** More is on its way, as in typing, so it is sent a moment later. It is stored at once. */
  more?: boolean;
  /** Gives true if it has dealt with the failure. The edit is then dropped without a word. */
  onfailure?: (failure: Failure) => boolean;
}

const TYPED: Change["kind"][] = [
  "set_value",
  "set_translation",
  "set_word",
  "set_setting",
  "write_text",
];

const holdsTyping = (change: Change) => TYPED.includes(change.kind) || "rows" in change;

const openGame = () => ({ game: game.id, path: game.summary?.path ?? "" });

async function send({ action, game: id, path, ...edit }: Edit): Promise<Saved> {
  const step = { game: id, id: edit.id };
  const ask = () =>
    action === "edit"
      ? call("game.edit", { ...step, what: edit.what, group: edit.group, changes: edit.changes })
      : call(`game.${action}`, step);
  try {
    return await ask();
  } catch (error) {
    if (!(error instanceof CallFailed && error.failure.kind === "not-found")) throw error;
    await call("game.open", { path });
    return ask();
  }
}

/** The cards' keys in a later run of cardgen, which starts from their present names. */
function laterKeys(changes: Change[]): Record<string, string> {
  const cards = changes.flatMap(
    (change) => ("card" in change && change.card && game.card(change.card)) || [],
  );
  return Object.fromEntries(cards.map((card) => [card.key, `${card.deck}/${card.id}`]));
}

class Edits {
  /** Those that the server has not accepted yet. */
  waiting = $state.raw<Edit[]>([]);
  /** An edit that needs the user's decision, with the latest of what was typed on top of it. */
  trouble = $state.raw<{ failure: Failure; edit: Edit } | null>(null);
  /** False if the browser has no room to keep the waiting edits over a reload. */
  areStored = $state(true);
  #travelling = Promise.resolve();
  #arrival: Promise<void> | undefined;
  #isMissing = $state(false);
  /** Saved, but not yet in the game's state. */
  #arriving = $state.raw<Edit[]>([]);
  #callers = new Map<
    string,
    { done: ((saved: Saved | null) => void)[]; onfailure?: Options["onfailure"] }
  >();

  #queue: EditQueue = new EditQueue({
    send,
    changed: () => {
      const { edits, failure, failedEdits, misses } = this.#queue;
      const last = failedEdits.at(-1);
      [this.waiting, this.#isMissing, this.areStored] = [edits, misses > 1, store(edits)];
      this.trouble = failure && last ? { failure, edit: last } : null;
    },
    settled: (edit, saved) => void this.#settle(edit, saved),
    failed: (edit, failure) => {
      if (this.#callers.get(edit.firstId ?? edit.id)?.onfailure?.(failure)) return false;
      if (
        edit.action === "edit" &&
        (failure.kind === "conflict" || failure.kind === "bug" || edit.changes.some(holdsTyping))
      )
        return true;
      toastError(failure.error);
      return false;
    },
  });

  readonly status = $derived.by(() => {
    if (game.link === "lost" || (this.#isMissing && this.waiting.length)) return "offline";
    return this.trouble ? "unsaved" : this.waiting.length ? "saving" : "saved";
  });

  /** The open game's changes that its state does not show yet, oldest first. */
  readonly unseen = $derived(
    [...this.#arriving, ...this.waiting].flatMap((edit) =>
      edit.game === game.id ? edit.changes : [],
    ),
  );

  readonly #unseenValues = $derived(
    Map.groupBy(
      this.unseen.filter((change) => change.kind === "set_value"),
      (change) => change.card,
    ),
  );

  start() {
    inheritEdits((edits) => this.#queue.adopt(edits));
  }

  /** Leaves the waiting edits to another tab. */
  handOver() {
    letGo();
    this.#queue.abandon();
  }

  /**
   * Saves the changes as one step, whose name `what` completes "Undo …". Settles once `game` shows
   * them, or with null if they were refused, which the user has then been told.
   */
  save(what: string, changes: Change[], options?: Options): Promise<Saved | null> {
    return this.saver()(what, changes, options);
  }

  /** A `save` into the game that is open now. Take it before a wait, in which another may be opened. */
  saver() {
    const into = openGame();
    return (what: string, changes: Change[], { group, more, onfailure }: Options = {}) => {
      const plain = $state.snapshot(changes as unknown) as Change[];
      return this.#add(
        { ...into, action: "edit", what, group, changes: plain, laterKeys: laterKeys(plain) },
        { more, onfailure },
      );
    };
  }

  /** Tells of a saved step, with a button that takes back that step and no other. */
  offerUndo(what: string, text: string) {
    const { id } = game;
    const run = () =>
      game.id === id && game.history.undo === what && !this.waiting.length
        ? this.undo()
        : toast("Other changes came after it. Undo takes those back first.");
    toast(text, { action: { label: "Undo", run } });
  }

  /** A card's values, with what has been typed and is still on its way. Show these. */
  valuesOf(card: CardState): Record<string, Value> {
    const unseen = this.#unseenValues.get(card.key) ?? [];
    return unseen.reduce<Value>(
      (values, { path, value }) => withValue(values, path, value),
      card.values,
    ) as Record<string, Value>;
  }

  valueChange(card: CardState, path: Path, value: Value): Change {
    return {
      kind: "set_value",
      card: card.key,
      path,
      old: valueAt(this.valuesOf(card), path),
      value,
    };
  }

  setValue(card: CardState, path: Path, value: Value, options?: Options) {
    if (isSame(valueAt(this.valuesOf(card), path), value)) return;
    const label = game.field(card.deck, path[0] ?? null)?.label ?? path[0];
    void this.save(
      `the change to the ${label} of ${card.title}`,
      [this.valueChange(card, path, value)],
      options,
    );
  }

  undo = () => this.#travel("undo", "Undid");
  redo = () => this.#travel("redo", "Redid");

  /** Settles when all that is waiting now has been saved or given up. Await it before printing. */
  async settled() {
    const last = this.waiting.at(-1);
    this.flush();
    await (last ? this.#outcome(last.firstId ?? last.id) : this.#arrival);
  }

  flush = () => this.#queue.flush();
  tryAgain = () => this.#queue.retry();
  discard = () => this.#queue.drop();
  keepMine = (conflicts: ConflictingValue[]) =>
    this.#queue.retry((edit) => overruling(edit, conflicts));

  /** Of a pasted block, say, the values that nobody else changed are still saved. */
  keepTheirs(conflicts: ConflictingValue[]) {
    const rest = this.waiting[0] && yielding(this.waiting[0], conflicts);
    if (rest?.changes.length) this.#queue.retry(() => rest);
    else this.#queue.drop();
  }

  /** Each waits for the one before, as only then is it known what it takes back. */
  #travel(action: "undo" | "redo", done: string) {
    const into = openGame();
    this.#travelling = this.#travelling.then(async () => {
      await this.settled();
      const what = game.id === into.game && game.history[action];
      if (what && (await this.#add({ ...into, action, what, changes: [] }, {})))
        toast(`${done} ${what}.`, { topic: "history" });
    });
  }

  #add(edit: Omit<Edit, "id">, { more, onfailure }: Options) {
    return this.#outcome(this.#queue.add({ ...edit, id: crypto.randomUUID() }, more), onfailure);
  }

  #outcome(id: string, onfailure?: Options["onfailure"]): Promise<Saved | null> {
    const callers = this.#callers.get(id) ?? { done: [], onfailure };
    this.#callers.set(id, callers);
    return new Promise((resolve) => callers.done.push(resolve));
  }

  async #settle(edit: Edit, saved: Saved | null) {
    const id = edit.firstId ?? edit.id;
    const callers = this.#callers.get(id);
    this.#callers.delete(id);
    if (saved && edit.game === game.id) {
      this.#arriving = [...this.#arriving, edit];
      await (this.#arrival = game.reaches(saved.revision));
      this.#arriving = this.#arriving.filter((each) => each !== edit);
    }
    for (const done of callers?.done ?? []) done(saved);
  }
}

export const edits = new Edits();

export const HISTORY_KEYS = { "Mod+Z": edits.undo, "Mod+Shift+Z": edits.redo, "Mod+Y": edits.redo };

/** A name for one run of edits, such as the typing during one visit to a field. */
export const newGroup = () => crypto.randomUUID();
