/** Files that were dropped but not yet sent. The browser keeps them, so a reload goes on. */
import type { DroppedFile } from "@/ui/dropped";

const STORE = "files";
const MS_KEPT = 86_400_000;

export interface Batch {
  key: string;
  id: string;
  at: number;
  files: DroppedFile[];
}

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Where a browser keeps nothing, as in a private window, sending works all the same. */
async function using<T>(work: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  try {
    const opening = indexedDB.open("unsent");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
    const base = await done(opening);
    const transaction = base.transaction(STORE, "readwrite");
    const request = work(transaction.objectStore(STORE));
    await new Promise((settle) => (transaction.oncomplete = transaction.onabort = settle));
    base.close();
    return request.result;
  } catch {
    return undefined;
  }
}

export const keepBatch = (batch: Batch) => using((store) => store.put(batch));
export const dropBatch = ({ key }: Batch) => using((store) => store.delete(key));

export async function batchesOf(id: string): Promise<Batch[]> {
  const all: Batch[] = (await using((store) => store.getAll())) ?? [];
  const old = all.filter((batch) => Date.now() - batch.at > MS_KEPT);
  await Promise.all(old.map(dropBatch));
  const own = all.filter((batch) => batch.id === id && !old.includes(batch));
  return own.sort((one, other) => one.at - other.at);
}
