/** Typing that counts only once it is whole, and so is not yet in the queue of edits. */

import { onDestroy, untrack } from "svelte";

/** With `isLeaving`, there is no later chance: the game or the page is being left. */
type Finish = (isLeaving: boolean) => void;

const holders = new Set<Finish>();

/** Hands in all of it, while the screen and the game that it was typed in are still there. */
export function finishTyping({ isLeaving = false } = {}) {
  untrack(() => holders.forEach((finish) => finish(isLeaving)));
}

/** Gives a function that ends the holding. */
export function holdTyping(finish: Finish) {
  holders.add(finish);
  return () => void holders.delete(finish);
}

/** For as long as the calling component is there. */
export const onFinishTyping = (finish: Finish) => onDestroy(holdTyping(finish));

/** For a field of text. It is also handed in if the field is taken off the page. */
export function unfinishedText() {
  let typed = $state<string | null>(null);
  let handIn: (() => unknown) | null = null;

  function finish() {
    const last = handIn;
    [typed, handIn] = [null, null];
    last?.();
  }
  /** A field that loses the focus may be in the midst of being removed, when no state may change. */
  const finishSoon = () => queueMicrotask(finish);
  onFinishTyping(finish);
  onDestroy(finishSoon);

  return {
    /** Null while nothing is being typed. */
    get typed() {
      return typed;
    },
    /** What it replaces and where it goes are taken now, as the field may soon show another value. */
    type(text: string, old: string, give: (text: string) => unknown) {
      [typed, handIn] = [text, () => text !== old && give(text)];
    },
    cancel: () => void ([typed, handIn] = [null, null]),
    finish,
    finishSoon,
  };
}
