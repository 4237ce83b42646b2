<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import Button from "@/ui/Button.svelte";
  import Field from "@/ui/Field.svelte";
  import Popover from "@/ui/Popover.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import Select from "@/ui/Select.svelte";
  import Slider from "@/ui/Slider.svelte";
  import Switch from "@/ui/Switch.svelte";
  import type { Choice } from "@/ui/types";
  import { guides, sides, view, vision, zoom } from "./view.svelte";

  const SIDES: Choice<typeof sides.value>[] = [
    { value: "front", label: "Fronts" },
    { value: "back", label: "Backs" },
    { value: "both", label: "Both" },
  ];
  const VISIONS = [
    { value: "", label: "Full colour" },
    { value: "greyscale", label: "Greyscale" },
    { value: "deuteranopia", label: "Green-blind", detail: "deuteranopia" },
    { value: "protanopia", label: "Red-blind", detail: "protanopia" },
    { value: "tritanopia", label: "Blue-blind", detail: "tritanopia" },
  ];
</script>

{#if view.value === "grid"}
  <label class="row quiet">
    <ZoomIn /><Slider
      aria-label="Size of the cards"
      min={1.4}
      max={8}
      step={0.1}
      bind:value={zoom.value}
    />
  </label>
{/if}
<Popover label="How the cards are shown" align="end" width={260}>
  {#snippet trigger(props)}
    <Button {...props} icon={Eye}>
      {(vision.value && VISIONS.find(({ value }) => value === vision.value)?.label) || "Show"}
    </Button>
  {/snippet}
  {#if view.value === "grid"}<Segmented
      label="Sides"
      choices={SIDES}
      bind:value={sides.value}
    />{/if}
  <Switch bind:checked={() => Boolean(guides.value), (isOn) => (guides.value = isOn ? "1" : "")}>
    Bleed and safe zone
  </Switch>
  <Field label="Colour vision">
    {#snippet children(id)}<Select {id} choices={VISIONS} bind:value={vision.value} />{/snippet}
  </Field>
</Popover>

<style>
  label {
    flex: none;
    gap: 6px;
    width: 116px;
    margin-right: 4px;
  }
</style>
