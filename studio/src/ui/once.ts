/**
 * Whether the condition has ever held. What floats over the page is costly to set up even while it
 * is closed, so a control makes it when it is first opened.
 */
export function once(condition: () => boolean) {
  let hasHeld = false;
  return () => (hasHeld ||= condition());
}
