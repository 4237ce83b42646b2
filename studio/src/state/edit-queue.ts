/** Edits on their way to the files: sent one at a time, in order, until the server has answered. */
import type { Failure } from "@/protocol";
import { CallFailed, type ReplyOf, type RequestOf } from "./server";

export type Change = RequestOf<"game.edit">["changes"][number];
export type Saved = ReplyOf<"game.edit">;

export interface Edit {
  id: string;
  game: string;
  /** By which the game can be opened again. */
  path: string;
  action: "edit" | "undo" | "redo";
  /** Completes "Undo …". */
  what: string;
  group?: string;
  changes: Change[];
  /** For the cards' keys in the changes, those that a restarted server will have. */
  laterKeys?: Record<string, string>;
  /** The server may have it already, so from now on it must stay as it is. */
  isSent?: boolean;
  /** The id that it had before it failed and was sent anew. */
  firstId?: string;
}

interface Surroundings {
  send(edit: Edit): Promise<Saved>;
  /** The queue is different. It must be stored before this returns. */
  changed(): void;
  /** The edit has left the queue: saved, or else dropped. */
  settled(edit: Edit, saved: Saved | null): void;
  /** Gives true if the user is to be asked. The queue then waits for `retry` or `drop`. */
  failed(edit: Edit, failure: Failure): boolean;
}

/** Typing is sent at the first pause, or after the longer time if there is none. */
const [MS_AFTER_TYPING, MOST_MS_OF_TYPING] = [400, 1500];
const MS_BETWEEN_TRIES = [200, 500, 1000, 2000];
const PAYLOAD = ["old", "value", "text"];

/** What a change overwrites. Only one that names its old value can stand in for another. */
function targetOf(change: Change): string | null {
  if (!("old" in change)) return null;
  return JSON.stringify(Object.entries(change).filter(([key]) => !PAYLOAD.includes(key)));
}

const targetsOf = (edit: Edit) => edit.changes.map(targetOf);

function overwrites(later: Edit, earlier: Edit): boolean {
  const targets = targetsOf(earlier);
  return (
    later.game === earlier.game &&
    targets.length > 0 &&
    !targets.includes(null) &&
    targets.join() === targetsOf(later).join()
  );
}

/** From the old values of `earlier` to the new ones of `later`. */
function merged(earlier: Edit, later: Edit, identity = earlier): Edit {
  const changes = later.changes.map(
    (change, index) =>
      ({ ...change, old: (earlier.changes[index] as { old: unknown }).old }) as Change,
  );
  return { ...identity, changes };
}

export class EditQueue {
  edits: Edit[] = [];
  /** Why the first edit was not saved, while the user is being asked about it. */
  failure: Failure | null = null;
  misses = 0;
  #isSending = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly surroundings: Surroundings) {}

  /** Gives the id under which it will be saved. With `wait`, more of its kind may join it first. */
  add(edit: Edit, wait = false): string {
    const last = this.edits.at(-1);
    const joins =
      last && !last.isSent && edit.group && last.group === edit.group && overwrites(edit, last);
    this.edits = joins ? this.edits.with(-1, merged(last, edit)) : [...this.edits, edit];
    this.#tryLaterText();
    this.surroundings.changed();
    if (wait) this.#flushSoon();
    else this.flush();
    return joins ? (last.firstId ?? last.id) : edit.id;
  }

  /** Takes over what a closed or reloaded page left unsaved. */
  adopt(edits: Edit[]) {
    const firstUnsent = this.edits[0]?.isSent ? 1 : 0;
    this.edits = this.edits.toSpliced(firstUnsent, 0, ...edits);
    this.surroundings.changed();
    this.flush();
  }

  flush() {
    clearTimeout(this.#pause);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#isSending && !this.failure) void this.#sendFirst();
  }

  /** Sends the failed edit again, as `mend` gives it. */
  retry(mend = (edit: Edit) => edit) {
    const [first, ...rest] = this.edits;
    if (!first || !this.failure) return;
    const again = {
      ...mend(first),
      id: crypto.randomUUID(),
      firstId: first.firstId ?? first.id,
      isSent: false,
    };
    this.edits = [again, ...rest];
    this.#goOn();
  }

  /** Gives up the failed edit, with whatever was typed on top of it. */
  drop() {
    if (!this.failure) return;
    const dropped = this.failedEdits;
    this.edits = this.edits.filter((edit) => !dropped.includes(edit));
    for (const edit of dropped) this.surroundings.settled(edit, null);
    this.#goOn();
  }

  /** The failed edit, and the later ones that overwrite the same values. */
  get failedEdits(): Edit[] {
    const [first] = this.edits;
    return first && this.failure
      ? this.edits.filter((edit) => edit === first || overwrites(edit, first))
      : [];
  }

  abandon() {
    [this.edits, this.failure] = [[], null];
    this.surroundings.changed();
  }

  /** Half a word may be refused where the whole is not, so the next keystroke takes its place. */
  #tryLaterText() {
    const [failed, next, ...rest] = this.edits;
    if (this.failure?.kind !== "refused" || !failed || !next || !overwrites(next, failed)) return;
    this.edits = [merged(failed, next, next), ...rest];
    this.failure = null;
    this.surroundings.settled(failed, null);
  }

  #flushSoon() {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.flush(), MS_AFTER_TYPING);
    this.#timer ??= setTimeout(() => this.flush(), MOST_MS_OF_TYPING);
  }

  #goOn() {
    this.failure = null;
    this.surroundings.changed();
    this.flush();
  }

  async #sendFirst() {
    if (!this.edits[0]) return;
    const edit = { ...this.edits[0], isSent: true };
    this.edits = this.edits.with(0, edit);
    this.#isSending = true;
    this.surroundings.changed();
    const answer = await this.surroundings
      .send(edit)
      .catch((error) => (error instanceof CallFailed ? error : null));
    this.#isSending = false;
    this.misses = answer ? 0 : this.misses + 1;
    if (answer instanceof CallFailed && this.surroundings.failed(edit, answer.failure)) {
      this.failure = answer.failure;
      this.#tryLaterText();
    } else if (answer) {
      this.edits = this.edits.filter((each) => each !== edit);
      this.surroundings.settled(edit, answer instanceof CallFailed ? null : answer);
    }
    this.surroundings.changed();
    if (answer && !this.#timer) this.flush();
    this.#timer ??= answer
      ? undefined
      : setTimeout(() => this.flush(), MS_BETWEEN_TRIES[this.misses - 1] ?? 3000);
  }
}
