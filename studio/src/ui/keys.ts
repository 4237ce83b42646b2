/** Keys are written as in "Mod+Shift+Z", where Mod is ⌘ on a Mac and Ctrl elsewhere. */

const isMac = () => /Mac|iPad/.test(navigator.userAgent);

export function keysLabel(keys: string): string {
  if (!isMac()) return keys.replace("Mod", "Ctrl");
  const signs = keys.replace("Mod+Shift+", "⇧⌘").replace("Mod+", "⌘").replace("Shift+", "⇧");
  return signs.replace("Alt+", "⌥").replace("Delete", "⌫");
}

type Held = Pick<MouseEvent, "ctrlKey" | "metaKey">;
/** On a Mac, Ctrl has uses of its own: with a letter it edits text, and with a click it opens a menu. */
export const hasMod = (event: Held) => (isMac() ? event.metaKey : event.ctrlKey);
export const isMainButton = (event: MouseEvent) => !event.button && !(isMac() && event.ctrlKey);

/** A keyboard of another alphabet has no Z, so the key in its place counts. */
function keyOf({ key = "", code }: KeyboardEvent): string {
  const isOtherAlphabet = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key);
  return ((isOtherAlphabet && /^Key(.)$/.exec(code)?.[1]) || key).toLowerCase();
}

export function pressed(event: KeyboardEvent, keys: string): boolean {
  const parts = keys.split(/\+(?=.)/);
  const key = parts.at(-1) ?? "";
  if (keyOf(event) !== key.toLowerCase() || (isMac() ? event.ctrlKey : event.metaKey)) return false;
  // On many keyboards a sign such as "[" takes Shift, Option or AltGr, which may come as Ctrl+Alt.
  if (/^[^\p{L} ]$/u.test(key))
    return (hasMod(event) && (isMac() || !event.altKey)) === parts.includes("Mod");
  return (
    hasMod(event) === parts.includes("Mod") &&
    event.altKey === parts.includes("Alt") &&
    event.shiftKey === parts.includes("Shift")
  );
}

type Actions = Record<string, () => unknown>;
export const actionFor = (event: KeyboardEvent, actions: Actions) =>
  Object.entries(actions).find(([keys]) => pressed(event, keys))?.[1];

/**
 * While Japanese or Chinese is being composed, these keys choose among its words, so no part of the
 * page may hear them. Safari tells of the last one only by its code.
 */
export function shieldComposition(event: KeyboardEvent) {
  const isComposing = event.isComposing || event.keyCode === 229;
  if (
    isComposing &&
    /^(Enter|Escape|Tab|Backspace|Delete|Home|End| |Arrow.*|Page.*)$/.test(event.key)
  )
    event.stopImmediatePropagation();
}

function isWithin(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

export const isTyping = (event: Event) =>
  isWithin(
    event,
    "textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])",
  );

/** For `onkeydown`. It leaves alone the keys that are meant for a field, a menu or a dialog. */
export function shortcuts(actions: Actions) {
  return (event: KeyboardEvent) => {
    if (event.defaultPrevented || isTyping(event) || isWithin(event, "[role=dialog], .floating"))
      return;
    const action = actionFor(event, actions);
    if (!action) return;
    event.preventDefault();
    action();
  };
}
