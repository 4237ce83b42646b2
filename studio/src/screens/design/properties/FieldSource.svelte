<script lang="ts">
  import Columns3 from "@lucide/svelte/icons/columns-3";
  import Select from "@/ui/Select.svelte";
  import { readField, writeField } from "./bindings/bindings";
  import { fieldChoices, keyOf } from "./fields";
  import OnThisCard from "./OnThisCard.svelte";
  import type { Property } from "./property.svelte";

  let { property }: { property: Property } = $props();

  const binding = $derived(readField(property.code));
  const filters = $derived(
    binding?.filters ?? (property.kind.kind === "picture" ? "| picture" : ""),
  );
</script>

<div class="prop-stack">
  <Select
    label="Field for {property.label}"
    icon={Columns3}
    placeholder="Choose a field…"
    choices={fieldChoices()}
    value={keyOf(binding?.field ?? "")}
    onchange={(field) => property.save(writeField({ field, filters, unit: binding?.unit ?? "" }))}
  />
  {#if binding}
    {#if !/^(\|\s*(picture|icon.*))?$/.test(filters)}<code class="clipped quiet" title={filters}>
        {filters}
      </code>{/if}
    <OnThisCard {property} />
  {/if}
</div>
