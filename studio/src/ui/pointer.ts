/** Follows a pressed pointer until it is let go, even if its element is taken away meanwhile. */
export function followPointer(move: (event: PointerEvent) => void, end: () => void) {
  const listening = new AbortController();
  addEventListener("pointermove", move, listening);
  for (const name of ["pointerup", "pointercancel"])
    addEventListener(name, () => (listening.abort(), end()), listening);
  return listening;
}
