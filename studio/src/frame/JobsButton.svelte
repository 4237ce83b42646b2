<script lang="ts">
  import { jobs } from "@/state/jobs.svelte";
  import Button from "@/ui/Button.svelte";
  import Popover from "@/ui/Popover.svelte";
  import Progress from "@/ui/Progress.svelte";
  import Spinner from "@/ui/Spinner.svelte";
</script>

{#if jobs.running.length}
  <Popover label="Work under way" align="end" width={340}>
    {#snippet trigger(props)}<Button {...props} kind="ghost"><Spinner />Working…</Button>{/snippet}
    {#each jobs.running as job (job.id)}
      <Progress
        label={job.title}
        done={job.done}
        total={job.total}
        oncancel={() => jobs.cancel(job)}
      />
    {/each}
  </Popover>
{/if}
