<script lang="ts">
  import { codeOf } from "../bindings/templates";
  import type { Property } from "../property.svelte";
  import Entry from "./Entry.svelte";

  let { property }: { property: Property } = $props();

  const { save } = $derived(property);
</script>

<Entry
  aria-label={property.label}
  value={property.value}
  placeholder={property.isMixed ? "Mixed" : property.usual}
  oncommit={(text) => save(codeOf(text))}
/>
