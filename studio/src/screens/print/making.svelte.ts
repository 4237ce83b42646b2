/** Making an order, and noting it as printed. The work goes on when the screen is left. */
import { SvelteMap } from "svelte/reactivity";
import type { JobState, PrintOrder } from "@/protocol";
import { edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { download, jobs } from "@/state/jobs.svelte";
import { route } from "@/state/route.svelte";
import { call } from "@/state/server";
import { toast, toastError } from "@/ui/toasts.svelte";

const MARKING = "marking as printed";

const ended = new SvelteMap<string, JobState>();
const keyOf = (order: PrintOrder) => `${game.version} ${JSON.stringify(order)}`;

/** How this very order ended, if it has been made of the game as it is now. */
export const outcomeOf = (order: PrintOrder) => ended.get(keyOf(order));

export async function make(order: PrintOrder, force: boolean) {
  await edits.settled();
  const key = keyOf(order);
  ended.delete(key);
  const job = await jobs.follow(await call("print.make", { ...order, force }));
  ended.set(key, job);
  if (job.download) download(job);
  const isWatched = route.screen === "print" && key === keyOf(order);
  if (job.status === "failed") toastError(job.message);
  else if (job.status === "cancelled") toast("Cancelled. Nothing was saved.");
  else if (!isWatched && !job.download) toast(job.message);
}

export async function markPrinted(order: PrintOrder) {
  const save = edits.saver();
  await edits.settled();
  const { file, old, text, pieces } = await call("print.record", order);
  if (old === text) toast("These cards are already marked as printed.");
  else if (await save(MARKING, [{ kind: "write_text", file, old, text }])) {
    const news = `Marked ${order.changed ? "the changes" : pieces} as printed.`;
    if (game.id === order.game) edits.offerUndo(MARKING, news);
    else toast(news);
  }
}
