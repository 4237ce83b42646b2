<script lang="ts">
  import Columns3 from "@lucide/svelte/icons/columns-3";
  import Select from "@/ui/Select.svelte";
  import { readField, writeField } from "./bindings/bindings";
  import { constantIn, matched, stringCode } from "./bindings/expressions";
  import { codeOf, textOf } from "./bindings/templates";
  import IconControl from "./controls/IconControl.svelte";
  import { fieldChoices, keyOf } from "./fields";
  import OnThisCard from "./OnThisCard.svelte";
  import { partOf, type Property } from "./property.svelte";

  let { property }: { property: Property } = $props();

  const binding = $derived(readField(property.code));
  const filters = $derived(
    binding?.filters ?? (property.kind.kind === "picture" ? "| picture" : ""),
  );
  /** As in `| icon('sparkles')`: what a card shows that names none. */
  const standIn = $derived.by(() => {
    const [given] = matched(filters, /\|\s*icon\((§*)\)/) ?? [];
    const name = given === undefined ? null : constantIn(given);
    if (!binding || name === null) return null;
    const part = { label: "Stand-in icon", kind: property.kind, code: codeOf(name) };
    return partOf(property, part, (code) =>
      writeField({ ...binding, filters: `| icon(${stringCode(textOf(code))})` }),
    );
  });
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
    {#if standIn}
      <span class="quiet">If a card has none:</span>
      <IconControl property={standIn} />
    {/if}
  {/if}
</div>
