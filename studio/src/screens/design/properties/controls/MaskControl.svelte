<script lang="ts">
  import IconPicker from "@/pickers/IconPicker.svelte";
  import PictureChooser from "@/pickers/PictureChooser.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import { codeOf } from "../bindings/templates";
  import type { Property } from "../property.svelte";
  import Chooser from "./Chooser.svelte";
  import GradientPanel from "./GradientPanel.svelte";
  import { readGradient } from "./paints";
  import { paintLabel } from "./shown";

  const SORTS = [
    { value: "icon", label: "Icon" },
    { value: "picture", label: "Picture" },
    { value: "fade", label: "Fade" },
  ];
  const FADE = "linear-gradient(black 60%, transparent)";

  let { property }: { property: Property } = $props();

  const gradient = $derived(readGradient(property.code));
  let sort = $derived(gradient ? "fade" : property.value.includes(".") ? "picture" : "icon");
  const onpick = (name: string) => property.save(codeOf(name));
</script>

<Chooser
  {property}
  text={gradient ? "Fade" : paintLabel(property.code, property.value)}
  width={340}
  canRemove
>
  <Segmented
    label="Kind of mask"
    choices={SORTS}
    bind:value={sort}
    onchange={(now) => now === "fade" && !gradient && property.save(FADE)}
  />
  {#if sort === "icon"}
    <IconPicker value={property.value} {onpick} />
  {:else if sort === "picture"}
    <PictureChooser value={property.value} {onpick} />
  {:else if gradient}
    <GradientPanel {property} {gradient} />
  {/if}
</Chooser>
