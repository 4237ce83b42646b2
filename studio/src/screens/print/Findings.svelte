<script lang="ts">
  import { causesOf, findingsIn, worstFirst, worstOf } from "@/game/counts";
  import FindingItem from "@/game/FindingItem.svelte";
  import type { FindingState } from "@/protocol";
  import Button from "@/ui/Button.svelte";

  const MOST_SHOWN = 3;

  let { findings, canGoOn }: { findings: FindingState[]; canGoOn: boolean } = $props();

  let showsAll = $state(false);
  const worst = $derived(worstOf(findings));
  /** A fault that many cards have counts once, as on the Check screen. */
  const faults = $derived(causesOf(findings).map(([first]) => first));
  const shown = $derived(showsAll ? worstFirst(findings) : faults.slice(0, MOST_SHOWN));
</script>

<div class="stack" data-tone={worst}>
  <h3>
    {findingsIn(faults)}{#if worst === "error" && canGoOn}. Mend {faults.length > 1 ? "them" : "it"} first,
      or download anyway.{/if}
  </h3>
  {#each shown as finding, index (index)}
    <FindingItem {finding} />
  {/each}
  {#if findings.length > shown.length}
    <p>
      <Button size="small" onclick={() => (showsAll = true)}>
        Show all {findings.length} places
      </Button>
    </p>
  {/if}
</div>

<style>
  div {
    gap: 8px;
    padding: 12px 14px;
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow:
      inset 3px 0 var(--tone),
      0 0 0 1px var(--line);
  }
</style>
