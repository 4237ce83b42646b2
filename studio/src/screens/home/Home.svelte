<script lang="ts">
  import { route } from "@/state/route.svelte";
  import DropZone from "@/ui/DropZone.svelte";
  import DesignStart from "./DesignStart.svelte";
  import Import from "./import/Import.svelte";
  import { pastedFiles } from "./import/pasted";
  import { bringFiles } from "./import/sending.svelte";
  import Overview from "./Overview.svelte";

  const importId = $derived(route.get("import"));

  function onpaste(event: ClipboardEvent) {
    const isForField = (event.target as Element).closest("input, textarea, [role=dialog]");
    const files = event.clipboardData && !isForField ? pastedFiles(event.clipboardData) : [];
    if (files.length) void bringFiles(files);
  }
</script>

<svelte:window {onpaste} />

<div class="home">
  <DropZone
    label={importId ? "Drop to add these to the import" : "Drop to make a game of these"}
    onfiles={bringFiles}
  >
    {#if importId}
      {#key importId}<Import id={importId} />{/key}
    {:else if route.get("start")}
      <DesignStart />
    {:else}
      <Overview />
    {/if}
  </DropZone>
</div>

<style>
  .home,
  .home > :global(.zone) {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
