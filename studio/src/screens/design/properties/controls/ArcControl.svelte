<script lang="ts">
  import Select from "@/ui/Select.svelte";
  import { kindOf, partOf, type Property } from "../property.svelte";
  import MeasureControl from "./MeasureControl.svelte";
  import { measureIn, spelled } from "./measures";
  import Range from "./Range.svelte";

  const CHOICES = [
    { value: "", label: "Straight" },
    { value: "up", label: "Arched upward" },
    { value: "down", label: "Arched downward" },
    { value: "top", label: "Round the top rim" },
    { value: "bottom", label: "Round the bottom rim" },
  ];

  let { property }: { property: Property } = $props();

  const measure = $derived(measureIn(property.value));
  const way = $derived(measure ? (measure.number < 0 ? "down" : "up") : property.value);
  const radius = $derived(
    measure ? spelled({ ...measure, number: Math.abs(measure.number) }) : "50",
  );
  const signed = (radius: string) => (radius && way === "down" ? `-${radius}` : radius);
</script>

<div class="prop-stack">
  <Select
    label={property.label}
    choices={CHOICES}
    value={way}
    onchange={(now) => property.save({ up: radius, down: `-${radius}` }[now] ?? now)}
  />
  {#if measure}
    <MeasureControl
      prefix="Radius"
      property={partOf(
        property,
        { label: "Radius", kind: kindOf("length", { min: 1 }), code: radius },
        signed,
      )}
    />
    {#if !measure.unit}
      <Range
        {property}
        label="Radius, by slider"
        value={Number(radius)}
        min={5}
        max={200}
        codeOf={(now) => signed(`${now}`)}
      />
    {/if}
  {/if}
</div>
