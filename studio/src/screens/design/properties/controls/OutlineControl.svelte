<script lang="ts">
  import type { Property } from "../property.svelte";
  import MeasureControl from "./MeasureControl.svelte";
  import Optional from "./Optional.svelte";
  import PaintControl from "./PaintControl.svelte";
  import { wordProperties } from "./word-properties";

  let { property }: { property: Property } = $props();

  const [width, color] = $derived(
    wordProperties(property, [
      ["thickness", "fixed-length", "0.3"],
      ["colour", "color", "black"],
    ]),
  );
</script>

<Optional {property} first="0.3 black">
  {#snippet lead()}<PaintControl property={color} />{/snippet}
  <MeasureControl property={width} />
</Optional>
