<!-- @component A number. One with a short range has a slider, and a share is in percent. -->
<script lang="ts">
  import { kindOf, partOf, type Property } from "../property.svelte";
  import MeasureControl from "./MeasureControl.svelte";
  import { measureIn, spelled } from "./measures";
  import Range from "./Range.svelte";

  const [SHORT_RANGE, MOST_SLID] = [20, 4];

  let { property }: { property: Property } = $props();

  const { min, max } = $derived(property.kind);

  function percentOf(text: string): string {
    const measure = measureIn(text);
    return measure ? spelled({ number: measure.number * (measure.unit ? 1 : 100), unit: "%" }) : "";
  }

  function codeOf(percent: string): string {
    const measure = measureIn(percent);
    if (!measure || property.code.endsWith("%")) return percent;
    return spelled({ number: measure.number / 100, unit: "" });
  }

  const part = $derived({
    label: property.label,
    kind: kindOf("number", { min, max }),
    code: percentOf(property.value),
    usual: percentOf(property.usual) || "100%",
    isMixed: property.isMixed,
  });
</script>

{#if max !== null && max <= SHORT_RANGE}
  <div class="row">
    <Range
      {property}
      label="{property.label}, by slider"
      value={parseFloat(part.code || part.usual)}
      min={(min ?? 0) * 100}
      max={Math.min(max, MOST_SLID) * 100}
      codeOf={(percent) => codeOf(`${percent}%`)}
    />
    <div style:width="70px"><MeasureControl property={partOf(property, part, codeOf)} /></div>
  </div>
{:else}
  <MeasureControl {property} />
{/if}
