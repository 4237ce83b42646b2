<!-- @component For a bare spreadsheet, or a game that came with cardgen. -->
<script lang="ts">
  import { makeGame } from "@/game/own-game";
  import type { GameSummary } from "@/protocol";
  import { latest } from "@/state/latest.svelte";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import CopyDialog from "./CopyDialog.svelte";

  let { summary }: { summary: GameSummary } = $props();

  let isCopying = $state(false);
  const found = latest("home.standing", () => ({ game: summary.id }));
  const standing = $derived(found.reply?.standing);
</script>

{#if standing === "bare"}
  <Notice banner tone="note">
    <p class="clipped">
      You can print these cards as they are. To design them, make a game of them.
    </p>
    {#snippet actions()}
      <Button size="small" kind="primary" onclick={makeGame}>Make a game…</Button>
    {/snippet}
  </Notice>
{:else if standing === "bundled"}
  <Notice banner tone="note">
    <p class="clipped">This game came with cardgen. To change it, make a copy of your own.</p>
    {#snippet actions()}
      <Button size="small" kind="primary" onclick={() => (isCopying = true)}>Make a copy…</Button>
    {/snippet}
  </Notice>
{/if}
{#if isCopying}
  <CopyDialog path={summary.path} title={summary.title} onclose={() => (isCopying = false)} />
{/if}
