<!-- @component Upright bars along an axis of numbers. -->
<script lang="ts">
  import { roving } from "@/pickers/roving";
  import type { Bar } from "./bars";

  let { label, bars, most }: { label: string; bars: Bar[]; most: number } = $props();
  const hasChoice = $derived(bars.some(({ isChosen }) => isChosen));
</script>

<div class="columns" role="group" aria-label={label} {@attach roving}>
  {#each bars as bar, at (at)}
    <button
      class={{ aside: hasChoice && !bar.isChosen }}
      aria-pressed={bar.isChosen}
      aria-disabled={!bar.choose}
      onclick={bar.choose}
    >
      <span class="unseen">{bar.spoken}</span>
      <span aria-hidden="true" class="track">
        <span class="whole" style:height="{(bar.whole / most) * 100}%"></span>
        <span class="bar" style:height="{(bar.amount / most) * 100}%"></span>
        {#if bar.amount || !bar.whole}<span
            class={["figure", { quiet: !bar.amount }]}
            style:bottom="{(bar.amount / most) * 100}%"
          >
            {bar.shown}
          </span>{/if}
      </span>
      <span aria-hidden="true" class="label">{bar.label}</span>
    </button>
  {/each}
</div>

<style>
  .columns {
    display: grid;
    grid-auto-columns: minmax(min-content, 1fr);
    grid-auto-flow: column;
    overflow-x: auto;
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
  }
  button {
    position: relative;
    padding: 20px 0 2px;
    border-radius: var(--radius-small);
    outline-offset: -2px;
  }
  button[aria-disabled="true"] {
    cursor: default;
  }
  button[aria-disabled="false"]:hover {
    background: var(--hover);
  }
  .track {
    position: relative;
    display: block;
    height: 104px;
    border-bottom: 1px solid var(--line-strong);
  }
  .whole,
  .bar {
    position: absolute;
    inset: auto 2px 0;
    max-width: 56px;
    margin: 0 auto;
    border-radius: 3px 3px 0 0;
    background: var(--pressed);
  }
  .bar {
    background: var(--accent);
    transition: height var(--quick);
  }
  .aside .bar {
    opacity: 0.45;
  }
  .figure {
    position: absolute;
    left: 50%;
    translate: -50%;
  }
  .label {
    display: block;
    padding: 3px 3px 0;
    color: var(--quiet);
    white-space: nowrap;
  }
  [aria-pressed="true"] .label {
    color: var(--accent-ink);
    font-weight: 650;
  }
</style>
