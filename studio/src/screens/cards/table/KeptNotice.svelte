<!-- @component For cards in a workbook or a Google Sheet, which the studio never writes into. -->
<script lang="ts">
  import FileSpreadsheet from "@lucide/svelte/icons/file-spreadsheet";
  import type { KeptElsewhere, Upload } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { call } from "@/state/server";
  import { upload } from "@/state/uploads";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import ChangeDialog from "./ChangeDialog.svelte";

  let { kept }: { kept: KeptElsewhere } = $props();

  let chooser = $state<HTMLInputElement>();
  let isMoving = $state(false);
  const request = $derived({ game: game.id, source: kept.source });
  const name = $derived(kept.link ? "a Google Sheet" : kept.file);

  async function load(what: string, coming: Promise<Upload>) {
    const [save, { source }] = [edits.saver(), kept];
    if (await save(what, [{ kind: "load_newer_copy", source, upload: (await coming).id }]))
      toast("The cards are up to date.");
  }

  async function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (file) await load(`loading ${file.name}`, upload(file, file.name));
  }
</script>

<div class="kept">
  <Notice icon={FileSpreadsheet} tone="note" banner>
    <div class="row">
      <p>
        {#if !kept.isThere}These cards are in {name} that has not been pulled yet.
        {:else if kept.link}These cards are edited in {name}.
        {:else}These cards are edited in <b>{name}</b>, and follow when you save it.{/if}
      </p>
      <div class="row">
        {#if kept.link}
          <a href={kept.link} target="_blank" rel="noreferrer">Open the sheet</a>
          <Button
            size="small"
            onclick={() => load("pulling the Google Sheet", call("table.pull", request))}
          >
            Pull {kept.isThere ? "again" : "it"}
          </Button>
        {:else}
          <Button size="small" onclick={() => call("table.open_workbook", request)}>
            Open the workbook
          </Button>
          <Button size="small" onclick={() => chooser?.click()}>Load a newer copy…</Button>
          <input
            bind:this={chooser}
            hidden
            type="file"
            accept={kept.file.replace(/.*\./, ".")}
            {onchange}
          />
        {/if}
        {#if kept.isThere && game.summary?.settingsFile}
          <Button size="small" onclick={() => (isMoving = true)}>Move into the game…</Button>
        {/if}
      </div>
    </div>
  </Notice>
</div>

{#if isMoving}
  <ChangeDialog
    title="Move these cards into the game?"
    description="You can then edit them here. {kept.link
      ? 'The Google Sheet'
      : kept.file} stays as it is, and changes to it no longer reach these cards."
    change={{ kind: "move_cards", source: kept.source }}
    what="moving the cards of {name} into the game"
    yes="Move"
    onclose={() => (isMoving = false)}
  />
{/if}

<style>
  .kept {
    flex: none;
  }
  .row {
    flex-wrap: wrap;
    gap: 6px 8px;
  }
  p {
    flex: 1 1 auto;
    overflow-wrap: anywhere;
  }
</style>
