<!-- @component Outlines what the findings are about. It goes inside a CardFace. -->
<script lang="ts">
  import type { PlacedFinding } from "./placed-findings.svelte";

  let { findings, side }: { findings: PlacedFinding[]; side: "front" | "back" } = $props();
  const faults = $derived(
    findings.flatMap((each) => each[side].map((box) => ({ box, severity: each.finding.severity }))),
  );
  const mm = (length = 0) => `calc(${length} * var(--mm))`;
</script>

{#each faults as { severity, box }, index (index)}
  <div
    class="fault {severity}"
    style:left={mm(box[0])}
    style:top={mm(box[1])}
    style:width={mm(box[2])}
    style:height={mm(box[3])}
  ></div>
{/each}

<style>
  .fault {
    position: absolute;
    border: 2px solid var(--fault);
    border-radius: 3px;
    box-shadow: 0 0 0 1px #fff9;
    pointer-events: none;
  }
  .warning {
    --fault: #f59e0b;
  }
  .note {
    --fault: var(--safe-guide);
  }
</style>
