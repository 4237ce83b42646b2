<script lang="ts">
  import Switch from "@/ui/Switch.svelte";
  import type { Property } from "../property.svelte";

  let { property }: { property: Property } = $props();

  const isOn = (text: string) => /^(true|yes|1)$/i.test(text);

  // Left out, `flat` is decided by the shape of the box.
  const onchange = (now: boolean) =>
    property.save(now === isOn(property.usual) && property.name !== "flat" ? "" : String(now));
</script>

<div class="row">
  <Switch aria-label={property.label} checked={isOn(property.value || property.usual)} {onchange} />
  {#if property.isMixed}<span class="quiet">Mixed</span>{/if}
</div>
