<!-- @component Shows its children only while game.yaml is there to be written to. -->
<script lang="ts">
  import FileWarning from "@lucide/svelte/icons/file-exclamation-point";
  import FolderPlus from "@lucide/svelte/icons/folder-plus";
  import type { Snippet } from "svelte";
  import { makeGame } from "@/game/own-game";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";

  let { what, children }: { what: string; children: Snippet } = $props();
</script>

{#if !game.summary?.settingsFile}
  <EmptyState
    icon={FolderPlus}
    title="Only a game can keep {what}"
    text="These cards are opened on their own. Make a game of them, and it can have rules and settings."
  >
    <Button kind="primary" onclick={makeGame}>Make a game from these cards</Button>
  </EmptyState>
{:else if game.summary.broken}
  <EmptyState
    icon={FileWarning}
    title="A file must be mended first"
    text="The {what} come back as soon as the game can be read."
  >
    <Button kind="primary" onclick={() => route.go("check", { tab: null })}>
      Show what is wrong
    </Button>
  </EmptyState>
{:else}
  {@render children()}
{/if}
