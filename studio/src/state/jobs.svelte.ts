/** Long work on the server. It goes on, and stays in the top bar, when its screen is left. */
import type { JobState } from "@/protocol";
import { toast, toastError } from "@/ui/toasts.svelte";
import { messageOf } from "@/ui/words";
import { call, Unreachable } from "./server";

const MS_BETWEEN_LOOKS = 150;

export function download(job: JobState) {
  Object.assign(document.createElement("a"), {
    href: `jobs/${job.id}/download`,
    download: job.download ?? "",
  }).click();
}

class Jobs {
  running = $state.raw<JobState[]>([]);

  /** Follows a job to its end, and says nothing of it. Meanwhile it is in `running`. */
  async follow(job: JobState): Promise<JobState> {
    this.running = [...this.running, job];
    try {
      while (job.status === "running") {
        await new Promise((wake) => setTimeout(wake, MS_BETWEEN_LOOKS));
        job = await call("job.state", { job: job.id });
        this.running = this.running.map((each) => (each.id === job.id ? job : each));
      }
      return job;
    } catch (error) {
      const message =
        error instanceof Unreachable
          ? `cardgen stopped before “${job.title}” was done.`
          : messageOf(error);
      return { ...job, status: "failed", message };
    } finally {
      this.running = this.running.filter((each) => each.id !== job.id);
    }
  }

  /** Follows a job, then downloads its file and tells how it ended. */
  async finish(started: JobState): Promise<JobState> {
    const job = await this.follow(started);
    if (job.status === "failed") toastError(job.message);
    if (job.status === "done" && job.download) download(job);
    if (job.status === "done" && job.message) toast(job.message);
    return job;
  }

  cancel = (job: JobState) => call("job.cancel", { job: job.id });

  /** Takes up the jobs that were started before a reload. Another tab may be downloading them. */
  async resume() {
    const { jobs } = await call("job.list", {});
    for (const started of jobs.filter((job) => job.status === "running")) {
      void this.follow(started).then((job) => {
        if (job.status === "failed") toastError(job.message);
        if (job.download)
          toast(`${job.download} is ready.`, {
            action: { label: "Download", run: () => download(job) },
          });
      });
    }
  }
}

export const jobs = new Jobs();
