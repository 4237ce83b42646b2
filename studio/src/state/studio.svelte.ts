/** What concerns the whole studio, and no one game. */
import { confirm } from "@/ui/questions.svelte";
import { toastError } from "@/ui/toasts.svelte";
import { finishTyping } from "@/ui/unfinished.svelte";
import { edits } from "./edits.svelte";
import { jobs } from "./jobs.svelte";
import { preference } from "./preference.svelte";
import { route } from "./route.svelte";
import { call } from "./server";

class Studio {
  readonly theme = preference("theme", "system");
  /** Why this page has nothing more to do. */
  ending = $state<"quit" | "restarted" | null>(null);
  /** Why edits that a page kept from the last run cannot reach this one. */
  warning = $state<string | null>(null);
  #tabs = new BroadcastChannel("started");

  /** An address with no screen in it shows the game that cardgen was started with. */
  async start() {
    this.#tabs.onmessage = () => this.#makeWay();
    this.#tabs.postMessage(null);
    jobs.resume().catch(toastError);
    if (location.hash) return;
    const info = await call("studio.info", {}).catch(toastError);
    this.warning = info?.warning ?? null;
    if (!location.hash) route.open(info?.first ?? null, "cards", {}, { replace: true });
  }

  /** A new run has a new secret, which this page does not know. So the new page saves our edits. */
  #makeWay() {
    if (edits.status !== "offline") return;
    finishTyping({ isLeaving: true });
    edits.handOver();
    this.ending = "restarted";
  }

  quit = async () => {
    const running = jobs.running[0];
    if (
      running &&
      !(await confirm({
        title: "Quit cardgen?",
        text: `“${running.title}” is not finished yet.`,
        yes: "Quit",
        danger: true,
      }))
    )
      return;
    while (edits.waiting.length) await edits.settled();
    await call("studio.quit", {});
    this.ending = "quit";
  };
}

export const studio = new Studio();
