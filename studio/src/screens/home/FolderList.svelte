<script lang="ts">
  import FileSpreadsheet from "@lucide/svelte/icons/file-spreadsheet";
  import Folder from "@lucide/svelte/icons/folder";
  import HardDrive from "@lucide/svelte/icons/hard-drive";
  import Layers from "@lucide/svelte/icons/layers";
  import { roving } from "@/pickers/roving";
  import type { FolderEntry } from "@/protocol";
  import Badge from "@/ui/Badge.svelte";
  import type { Icon } from "@/ui/types";

  interface Props {
    label: string;
    entries: FolderEntry[];
    current?: string;
    onpick: (entry: FolderEntry) => unknown;
  }
  let { label, entries, current, onpick }: Props = $props();

  const ICONS: Record<string, Icon> = {
    game: Layers,
    spreadsheet: FileSpreadsheet,
    drive: HardDrive,
  };
</script>

<!-- Rows are kept by their place, so that the keyboard stays in the list from folder to folder. -->
<div class="list" role="group" aria-label={label} {@attach roving}>
  {#each entries as entry, at (at)}
    {const Picture = $derived(ICONS[entry.kind ?? ""] ?? Folder)}
    <button
      class="option"
      aria-current={entry.path === current}
      onclick={(event) => event.detail < 2 && onpick(entry)}
    >
      <Picture /><span class="clipped spacer" dir="auto">{entry.name}</span>
      {#if entry.kind === "game"}<Badge tone="note">Game</Badge>{/if}
    </button>
  {/each}
</div>

<style>
  .list {
    overflow-y: auto;
    padding: 4px;
  }
  [aria-current="true"] {
    background: var(--accent-soft);
  }
</style>
