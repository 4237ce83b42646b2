<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { CurveStep } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import Blank from "./Blank.svelte";

  let { steps = $bindable(), label }: { steps: CurveStep[]; label: string } = $props();
</script>

<div class="steps">
  {#each steps as step, at (at)}
    <div class="row">
      <Blank label="Cards in step {at + 1}" bind:value={step.count} />
      <span class="clipped">cards with {label}</span>
      <Blank label="Value of step {at + 1}" bind:value={step.value} />
      <Button size="small" icon={X} label="Remove this step" onclick={() => steps.splice(at, 1)} />
    </div>
  {/each}
</div>
<div class="row">
  <Button
    kind="ghost"
    size="small"
    icon={Plus}
    onclick={() => steps.push({ value: "", count: "1+" })}
  >
    Add a step
  </Button>
  <span class="small quiet">
    Any number can be a range such as 4-6. For three cards or more, write 3+.
  </span>
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: repeat(4, auto);
    justify-content: start;
    gap: 6px 8px;
  }
  .steps > .row {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }
</style>
