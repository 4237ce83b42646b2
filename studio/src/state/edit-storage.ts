/**
 * Unsaved edits outlive the page in localStorage. Each tab writes under its own key and holds a lock
 * of that name, so that its edits pass to exactly one other tab when it closes or reloads.
 */
import type { Edit } from "./edit-queue";

const PREFIX = "edits:";
const OWN = `${PREFIX}${Date.now()}:${crypto.randomUUID()}`;

/** Each run of cardgen has an address of its own. */
const RUN = location.pathname;
const leaving = new AbortController();

/** What is stored passes to another tab, and this one stores and inherits no more. */
export const letGo = () => leaving.abort();

/** A new run has no history to undo, and knows cards by their present names. */
function forThisRun({ run, edits }: { run: string; edits: Edit[] }): Edit[] {
  if (run === RUN) return edits;
  return edits
    .filter(({ action }) => action === "edit")
    .map(({ laterKeys, ...edit }) => ({
      ...edit,
      changes: edit.changes.map((change) =>
        "card" in change && change.card
          ? { ...change, card: laterKeys?.[change.card] ?? change.card }
          : change,
      ),
    }));
}

/** Gives false if the browser has no room for them. */
export function store(edits: Edit[]): boolean {
  if (leaving.signal.aborted) return true;
  try {
    if (edits.length) localStorage.setItem(OWN, JSON.stringify({ run: RUN, edits }));
    else localStorage.removeItem(OWN);
    return true;
  } catch {
    return false;
  }
}

export function inheritEdits(adopt: (edits: Edit[]) => void) {
  const awaited = new Set([OWN]);

  function awaitOwner(key: string | null) {
    if (!key?.startsWith(PREFIX) || awaited.has(key)) return;
    awaited.add(key);
    void navigator.locks.request(key, () => {
      if (leaving.signal.aborted) return;
      const left = localStorage.getItem(key);
      if (left) adopt(forThisRun(JSON.parse(left)));
      localStorage.removeItem(key);
    });
  }

  void navigator.locks.request(
    OWN,
    () => new Promise((release) => (leaving.signal.onabort = release)),
  );
  Object.keys(localStorage).sort().forEach(awaitOwner);
  addEventListener("storage", (event) => awaitOwner(event.key));
}
