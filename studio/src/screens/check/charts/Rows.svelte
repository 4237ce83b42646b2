<!-- @component Bars that lie down, beside their words. -->
<script lang="ts">
  import { roving } from "@/pickers/roving";
  import type { Bar } from "./bars";

  let { label, bars, most }: { label: string; bars: Bar[]; most: number } = $props();
</script>

<div role="group" aria-label={label} {@attach roving}>
  {#each bars as bar, at (at)}
    <button aria-pressed={bar.isChosen} aria-disabled={!bar.choose} onclick={bar.choose}>
      <span class="unseen">{bar.spoken}</span>
      <span aria-hidden="true" class="clipped label" title={bar.label}>{bar.label}</span>
      <span aria-hidden="true" class="track">
        <span style:width="{(bar.whole / most) * 100}%"></span>
        <span class="bar" style:width="{(bar.amount / most) * 100}%"></span>
      </span>
      <span aria-hidden="true" class={["small figure", { quiet: !bar.amount }]}>{bar.shown}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr auto;
    max-height: 288px;
    overflow-y: auto;
  }
  button {
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    gap: 10px;
    height: 24px;
    padding: 0 4px;
    border-radius: var(--radius-small);
    outline-offset: -2px;
    text-align: start;
  }
  button[aria-disabled="true"] {
    cursor: default;
  }
  button[aria-disabled="false"]:hover {
    background: var(--hover);
  }
  [aria-pressed="true"] .label {
    color: var(--accent-ink);
    font-weight: 650;
  }
  .track {
    position: relative;
    height: 14px;
  }
  .track span {
    position: absolute;
    inset: 0 auto 0 0;
    border-radius: 0 3px 3px 0;
    background: var(--pressed);
  }
  .track .bar {
    background: var(--accent);
    transition: width var(--quick);
  }
  .figure {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
