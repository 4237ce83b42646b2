import { messageOf } from "./words";

interface Toast {
  id: number;
  text: string;
  isError?: boolean;
  /** It takes the place of the last one on this topic. */
  topic?: string;
  action?: { label: string; run: () => unknown };
}

const MOST_SHOWN = 3;
let lastId = 0;

export const toasts = $state<{ shown: Toast[] }>({ shown: [] });

export function dismiss(id: number) {
  toasts.shown = toasts.shown.filter((each) => each.id !== id);
}

/** A passing message. An action stays on offer only until the next message. */
export function toast(text: string, more: Pick<Toast, "isError" | "action" | "topic"> = {}) {
  const id = ++lastId;
  const others = toasts.shown.filter(
    (each) => (each.topic ?? each.text) !== (more.topic ?? text) && !each.action,
  );
  toasts.shown = [...others, { id, text, ...more }].slice(-MOST_SHOWN);
  setTimeout(() => dismiss(id), more.isError ? 12_000 : more.action ? 7000 : 3000);
}

export const toastError = (error: unknown) => toast(messageOf(error), { isError: true });
