<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Tone } from "./types";

  let { tone = "plain", children }: { tone?: Tone; children: Snippet } = $props();
</script>

<span data-tone={tone}>{@render children()}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: 18px;
    height: 18px;
    padding: 0 5px;
    border-radius: 9px;
    background: var(--tone-soft);
    color: var(--tone);
    font-size: 11px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  span :global(svg.lucide) {
    width: 12px;
    height: 12px;
    stroke-width: 2.2;
  }
</style>
