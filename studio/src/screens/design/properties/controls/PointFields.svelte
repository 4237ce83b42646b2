<script lang="ts">
  import { kindOf, partOf, type Property } from "../property.svelte";
  import MeasureControl from "./MeasureControl.svelte";
  import { pointCode, pointIn } from "./measures";

  let { property }: { property: Property } = $props();

  const point = $derived(pointIn(property.value));
  const kind = kindOf("number", { min: 0, max: 1 });
</script>

<div class="prop-pair">
  {#each ["across", "down"] as way, axis (way)}
    {const part = $derived({ label: `${property.label}, ${way}`, kind, code: `${point[axis]}%` })}
    <MeasureControl
      prefix={"XY"[axis]}
      property={partOf(property, part, (code) =>
        pointCode(point.with(axis, parseFloat(code || "50") || 0)),
      )}
    />
  {/each}
</div>
