<!-- @component The test sheet: both its sides, with the dot in one ring, or a scale close up. -->
<script lang="ts">
  const STEPS = [-3, -2, -1, 0, 1, 2, 3, 4, 5];
  const MEETING = 2;
  const SCALES = [-3, -2, -1, 0, 1, 2, 3]
    .map((step) => `M${42 + step * 9} 57v6M39 ${60 + step * 9}h6`)
    .join("");

  let { of }: { of: "sheet" | "top" | "bottom" | "scale" } = $props();
</script>

{#snippet side(x: number, isBack: boolean)}
  <g transform="translate({x} 10)">
    <rect width="84" height="120" rx="2" />
    <path d={SCALES} />
    {#if isBack}
      <circle cx="71" cy="13" r="7" /><circle cx="13" cy="107" r="7" />
      <path class="behind" d="M10 26h22M10 32h24M10 38h18" />
    {:else}
      <circle class="dot" cx="13" cy="13" r="4" />
    {/if}
  </g>
{/snippet}

{#if of === "sheet"}
  <svg class="wide" viewBox="0 0 480 156" role="img" aria-label="The two sides of the test sheet">
    {@render side(120, false)}{@render side(276, true)}
    <path class="met" d="M218 74q22-22 44 0m-1-9 1 9-9-1" />
    <text x="162" y="147">Front</text><text x="318" y="147">Back</text>
  </svg>
{:else if of === "scale"}
  <svg class="wide" viewBox="0 0 480 130" role="img" aria-label="A scale whose ticks meet at 0.5">
    {#each STEPS as step (step)}
      {const x = $derived(190 + step * 50)}
      <path class="behind thick" d="M{x - (step - MEETING) * 5} 20v46" />
      <path class={["thick", { met: step === MEETING }]} d="M{x} 27v32" />
      <text {x} y="84">{step / 4}</text>
    {/each}
    <rect class="met" x="270" y="11" width="40" height="82" rx="8" />
    <text class="said" x="290" y="114">These two meet, so this reads 0.5</text>
  </svg>
{:else}
  <svg width="104" height="140" aria-hidden="true">
    {@render side(10, true)}
    <circle class="dot" cx={of === "top" ? 81 : 23} cy={of === "top" ? 23 : 117} r="4" />
  </svg>
{/if}

<style>
  svg {
    flex: none;
    fill: none;
    stroke: var(--ink);
    pointer-events: none;
  }
  .wide {
    border-radius: var(--radius);
    background: var(--sunken);
  }
  rect {
    fill: var(--panel);
    stroke: var(--line-strong);
  }
  .dot {
    fill: var(--ink);
  }
  .behind {
    stroke: var(--line-strong);
  }
  .thick {
    stroke-width: 2;
  }
  .met {
    fill: none;
    stroke: var(--accent-ink);
    stroke-width: 2;
  }
  text {
    fill: var(--quiet);
    stroke: none;
    font-size: var(--text-small);
    text-anchor: middle;
  }
  .said {
    fill: var(--accent-ink);
  }
</style>
