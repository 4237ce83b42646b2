/** Gets dropped files to an import on the server. */
import { route } from "@/state/route.svelte";
import { call, CallFailed } from "@/state/server";
import { upload } from "@/state/uploads";
import type { DroppedFile } from "@/ui/dropped";
import { confirm } from "@/ui/questions.svelte";
import { toastError } from "@/ui/toasts.svelte";
import { batchesOf, dropBatch, keepBatch, type Batch } from "./unsent";

const AT_ONCE = 4;

export const sending = $state({ done: 0, total: 0, arrivals: 0 });
const underWay: Record<string, boolean> = {};
let queue: Promise<unknown> = Promise.resolve();

/** They join the import that is on show, or start one. */
export async function bringFiles(files: DroppedFile[]) {
  const id = route.get("import") || (await call("import.start", {})).id;
  const { suffixes, largestUpload } = await call("import.options", {});
  const isUseful = ({ file }: DroppedFile) =>
    file.size <= largestUpload && suffixes.some((end) => file.name.toLowerCase().endsWith(end));
  const unsent = files.filter((each) => !isUseful(each)).map(({ path }) => path);
  await call("import.add", { id, uploads: [], unsent });
  const batch = { key: crypto.randomUUID(), id, at: Date.now(), files: files.filter(isUseful) };
  send(batch, keepBatch(batch));
  route.go("home", { import: id, start: null });
}

export async function resumeSending(id: string) {
  for (const batch of await batchesOf(id)) send(batch);
}

export async function discardImport(id: string) {
  const text = "Your own files stay as they are. Only the choices that you made here are lost.";
  if (!(await confirm({ title: "Discard this import?", text, yes: "Discard", danger: true })))
    return;
  await call("import.discard", { id });
  if (route.get("import") === id) route.go("home", { import: null });
}

function send(batch: Batch, keeping?: Promise<unknown>) {
  if (underWay[batch.key]) return;
  underWay[batch.key] = true;
  sending.total += batch.files.length;
  queue = queue.then(async () => {
    const end = sending.done + batch.files.length;
    try {
      await keeping;
      await sendAll(batch);
      await dropBatch(batch);
    } catch (error) {
      toastError(error);
      if (error instanceof CallFailed) await dropBatch(batch);
      else underWay[batch.key] = false;
    }
    sending.done = end;
    if (end === sending.total) [sending.done, sending.total] = [0, 0];
    sending.arrivals++;
  });
}

async function sendAll({ id, files }: Batch) {
  for (let at = 0; at < files.length; at += AT_ONCE) {
    const [uploads, unsent]: [string[], string[]] = [[], []];
    const some = files.slice(at, at + AT_ONCE);
    const sent = await Promise.all(
      some.map(async ({ file, path }) => {
        // One that has gone from the disk, or is only in the cloud, must not stop the others.
        const bytes = await file.arrayBuffer().catch(() => void unsent.push(path));
        return bytes && upload(new Blob([bytes]), path);
      }),
    );
    uploads.push(...sent.flatMap((each) => each?.id ?? []));
    await call("import.add", { id, uploads, unsent });
    sending.done += some.length;
  }
}
