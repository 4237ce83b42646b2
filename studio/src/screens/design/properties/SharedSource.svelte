<!-- @component A value that has a name in the layout, so that changing it changes all that use it. -->
<script lang="ts">
  import { controlOf } from "./controls";
  import type { Property } from "./property.svelte";
  import { sourceOf } from "./sources";
  import TableSource from "./TableSource.svelte";

  let { property, name }: { property: Property; name: string } = $props();

  const Control = $derived(sourceOf(property) === "table" ? TableSource : controlOf(property));
</script>

<div class="prop-stack">
  <Control {property} />
  <p class="quiet">Shared by all that use “{name}”.</p>
</div>
