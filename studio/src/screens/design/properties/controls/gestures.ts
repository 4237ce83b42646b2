import { HISTORY_KEYS } from "@/state/edits.svelte";
import { actionFor, isMainButton } from "@/ui/keys";
import { followPointer } from "@/ui/pointer";

/** Makes Undo and Redo the studio's where a field or a popover would keep them. True if it was one. */
export function takesHistoryKey(event: KeyboardEvent): boolean {
  const action = !event.defaultPrevented && actionFor(event, HISTORY_KEYS);
  if (!action) return false;
  event.preventDefault();
  action();
  return true;
}

/** Call it from `onpointerdown`.  */
export function drag(start: PointerEvent, move: (event: PointerEvent) => void, end: () => void) {
  if (!isMainButton(start)) return;

  start.preventDefault();
  (start.currentTarget as Element).setPointerCapture(start.pointerId);
  followPointer(move, end);
}

export const within = (number: number, low = 0, high = 1) => Math.min(high, Math.max(low, number));

/** How far across and down an area the pointer is, from 0 to 1. */
export const shareOf = (event: MouseEvent, area: DOMRect): [number, number] => [
  within((event.clientX - area.left) / area.width),
  within((event.clientY - area.top) / area.height),
];

export function arrowOf({ key, shiftKey }: KeyboardEvent): [number, number] | undefined {
  const by = shiftKey ? 10 : 1;
  const moves: Record<string, [number, number]> = {
    ArrowLeft: [-by, 0],
    ArrowRight: [by, 0],
    ArrowUp: [0, -by],
    ArrowDown: [0, by],
  };
  return moves[key];
}
