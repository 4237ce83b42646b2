<script lang="ts">
  import { paintShown } from "./controls/shown";
  import type { Property } from "./property.svelte";

  let { property }: { property: Property } = $props();

  const paint = $derived(/^(color|paint)$/.test(property.kind.kind) && paintShown(property.value));
  const rounded = $derived(
    property.value.replace(/^-?\d+\.\d{3,}$/, (long) => `${Number(Number(long).toFixed(2))}`),
  );
</script>

<p class="prop-tight quiet" title={property.value}>
  {#if paint}<span class="prop-swatch" style:--paint={paint}></span>{/if}
  <span class="clipped">{property.value ? `Here: ${rounded}` : "Empty on this card"}</span>
</p>
