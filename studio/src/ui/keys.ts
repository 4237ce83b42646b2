/** Keys are written as in "Mod+Shift+Z", where Mod is ⌘ on a Mac and Ctrl elsewhere. */

const isMac = /Mac|iPad/.test(navigator.userAgent);

export function keysLabel(keys: string): string {
  if (!isMac) return keys.replace("Mod", "Ctrl");
  return keys.replace("Mod+", "⌘").replace("Shift+", "⇧").replace("Alt+", "⌥");
}

export function pressed(event: KeyboardEvent, keys: string): boolean {
  const parts = keys.split(/\+(?=.)/);
  const key = parts.at(-1) ?? "";
  // On some keyboards a sign such as "/" takes Shift.
  const isSign = /^[^\p{L}]$/u.test(key);
  return (
    event.key?.toLowerCase() === key.toLowerCase() &&
    (event.ctrlKey || event.metaKey) === parts.includes("Mod") &&
    event.altKey === parts.includes("Alt") &&
    (isSign || event.shiftKey === parts.includes("Shift"))
  );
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
export function shortcuts(actions: Record<string, () => unknown>) {
  return (event: KeyboardEvent) => {
    if (event.defaultPrevented || isTyping(event) || isWithin(event, "[role=dialog], .floating"))
      return;
    const action = Object.entries(actions).find(([keys]) => pressed(event, keys));
    if (!action) return;
    event.preventDefault();
    action[1]();
  };
}
