<script lang="ts">
  import type { ImportColumn } from "@/protocol";
  import Select from "@/ui/Select.svelte";
  import type { ImportSession } from "./session.svelte";
  import { USES, withUse } from "./uses";

  interface Props {
    session: ImportSession;
    sheet: string;
    columns: ImportColumn[];
  }
  let { session, sheet, columns }: Props = $props();

  const chosen = $derived(session.choicesFor(sheet).uses ?? {});
</script>

{#each columns as { heading, sample, use, hasNoPlace } (heading)}
  <div class="column">
    <div>
      <p class="clipped heading" dir="auto">{heading}</p>
      {#if hasNoPlace}
        <p class="clipped small amiss">No place in this design</p>
      {:else}
        <p class="clipped small quiet" dir="auto" title={sample}>{sample || "Empty"}</p>
      {/if}
    </div>
    <Select
      label="Use of {heading}"
      value={use}
      choices={USES}
      onchange={(wanted) => session.chooseFor(sheet, { uses: withUse(chosen, heading, wanted) })}
    />
  </div>
{/each}

<style>
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 128px;
    align-items: center;
    gap: 10px;
    line-height: 1.3;
  }
  .heading {
    font-weight: 500;
  }
</style>
