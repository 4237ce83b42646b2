<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import type { PrintPreview } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { jobs } from "@/state/jobs.svelte";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import { shortcuts } from "@/ui/keys";
  import Notice from "@/ui/Notice.svelte";
  import Progress from "@/ui/Progress.svelte";
  import { counted } from "@/ui/words";
  import type { Order } from "./order.svelte";
  import { aboutOf } from "./products";
  import { make, markPrinted, outcomeOf } from "./making.svelte";

  let { order, preview }: { order: Order; preview: PrintPreview | undefined } = $props();

  let isStarting = false;
  const running = $derived(
    jobs.running.find((job) => job.game === game.id && job.title === order.form.title),
  );
  const outcome = $derived(outcomeOf(order.request));
  const hasErrors = $derived(Boolean(preview?.findings.some((one) => one.severity === "error")));
  const problems = $derived(Object.keys(preview?.problems ?? {}).length);
  const isReady = $derived(Boolean(preview?.summary) && !problems);
  const action = $derived.by(() => {
    if (order.product === "tts" && !order.get("base_url")) return "Save in the game's folder";
    return `Download ${order.get("cut_files") ? "zip" : aboutOf(order.form).file}`;
  });

  async function start() {
    if (!isReady || running || isStarting) return;
    isStarting = true;
    await make(order.request, hasErrors).finally(() => (isStarting = false));
  }
</script>

<svelte:window onkeydown={shortcuts({ "Mod+P": start })} />

<div class="stack bar">
  <div class="stack" role="status" aria-label="Result">
    {#if outcome?.status === "done"}
      <Notice tone="good">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls by the keys) -->
        <div class="remarks small" tabindex="0">
          {#if outcome.download}<p>
              <a href="jobs/{outcome.id}/download" download={outcome.download}>
                {outcome.download}
              </a>
              is in your downloads.
            </p>{/if}
          {#each outcome.message.split("\n").filter(Boolean) as line, at (at)}<p>{line}</p>{/each}
        </div>
      </Notice>
      {#if outcome.saved}
        {const path = $derived(outcome.saved)}
        <Button icon={FolderOpen} onclick={() => call("home.show_folder", { path })}>
          Show the folder
        </Button>
      {/if}
    {/if}
    {#if problems}
      <p class="wrong">Mend {counted(problems, "option")} above to go on.</p>
    {:else if preview?.summary}
      <p class="summary">{preview.summary}</p>
    {/if}
  </div>
  {#if running}
    <Progress
      label={running.task || "Starting"}
      done={running.done}
      total={running.total}
      oncancel={() => jobs.cancel(running)}
    />
  {/if}
  <div class="row">
    <Button style="flex: 1" kind="primary" icon={Download} disabled={!isReady} onclick={start}>
      {hasErrors && isReady ? `${action.split(" ")[0]} anyway` : action}
    </Button>
    {#if order.product === "sheets" && !order.request.options?.alone}
      <Button
        label="Note that these cards are on your table, so that you can later print only what has changed"
        disabled={!(isReady || preview?.changes?.length)}
        onclick={() => markPrinted(order.request)}
      >
        Mark as printed
      </Button>
    {/if}
  </div>
</div>

<style>
  .bar {
    flex: none;
    gap: 10px;
    padding: 12px 14px 14px;
    border-top: 1px solid var(--line);
  }
  .summary {
    font-weight: 600;
  }

  .remarks {
    display: grid;
    gap: 6px;
    max-height: 32vh;
    overflow: auto;
    overflow-wrap: anywhere;
  }
</style>
