<script lang="ts">
  import { paintShown } from "./controls/showing";
  import type { Property } from "./property.svelte";

  let { property }: { property: Property } = $props();

  const paint = $derived(/^(color|paint)$/.test(property.kind.kind) && paintShown(property.value));
</script>

<p class="prop-tight quiet" title={property.value}>
  {#if paint}<span class="prop-swatch" style:--paint={paint}></span>{/if}
  <span class="clipped">{property.value ? `Here: ${property.value}` : "Empty on this card"}</span>
</p>
