<!-- @component A value for each value that a field has in the deck, and one for all others. -->
<script lang="ts">
  import Split from "@lucide/svelte/icons/split";
  import Button from "@/ui/Button.svelte";
  import Select from "@/ui/Select.svelte";
  import { readTable, writeTable, type TableBinding } from "./bindings/bindings";
  import { codeOf, hasJinja } from "./bindings/templates";
  import { canShow, controlOf, mixesFields } from "./controls";
  import Entry from "./controls/Entry.svelte";
  import { fieldChoices, keyOf, lookingUpFilter, valueOnCard, valuesOf } from "./fields";
  import { partOf, type Property } from "./property.svelte";
  import { theme } from "./theme/theme.svelte";

  const FEW = 12;

  let { property }: { property: Property } = $props();

  let most = $state(FEW);
  const table = $derived(readTable(property.code));
  const rows = $derived(new Map(table?.rows));
  const values = $derived(
    table ? [...new Set([...valuesOf(table.field, true), ...rows.keys()])] : [],
  );
  const here = $derived(table ? valueOnCard(table.field) : "");

  const codeWith = (change: Partial<TableBinding>) => {
    const changed = { field: "", rows: [], otherwise: "", ...table, ...change };
    return writeTable(changed, lookingUpFilter(changed.field));
  };

  function choose(field: string) {
    const isPlain = !hasJinja(property.code) || canShow(property);
    const now = isPlain && !mixesFields(property) ? property.code : codeOf(property.value);
    property.save(codeWith({ field, rows: [], otherwise: table?.otherwise ?? now }));
  }

  function withRow(value: string, code: string): string {
    const changed = new Map([...rows, [value, code]]);
    if (!code) changed.delete(value);
    return codeWith({ rows: [...changed] });
  }

  function cell(label: string, code: string, usual: string, whole: (code: string) => string) {
    const name = mixesFields(property) ? "" : property.name;
    const part = {
      name,
      label: `${property.label} for ${label}`,
      kind: property.kind,
      code,
      usual,
    };
    return partOf(property, { ...part, value: theme.valueOf(code) ?? "" }, whole);
  }
</script>

{#snippet line(label: string, part: Property, isHere: boolean)}
  {const Control = $derived(controlOf(part))}
  <div class="prop-line">
    <span class={["clipped", { isHere }]} title={isHere ? `${label} (this card)` : label}>
      {label}
    </span>
    {#if canShow(part)}
      <Control property={part} />
    {:else}
      <Entry aria-label={part.label} value={part.code} oncommit={(code) => part.save(code)} />
    {/if}
  </div>
{/snippet}

<div class="prop-stack table">
  <div class="prop-line">
    <span>Depends on</span>
    <Select
      label="{property.label} depends on"
      icon={Split}
      placeholder="Choose a field…"
      choices={fieldChoices()}
      value={keyOf(table?.field ?? "")}
      onchange={choose}
    />
  </div>
  {#if table}
    {const usual = $derived(theme.valueOf(table.otherwise) || property.usual)}
    {#each values.slice(0, most) as value (value)}
      {@render line(
        value || "Empty",
        cell(value, rows.get(value) ?? "", usual, (code) => withRow(value, code)),
        value === here,
      )}
    {/each}
    {#if values.length > most}
      <Button kind="ghost" size="small" onclick={() => (most += 50)}>
        Show more of the {values.length}
      </Button>
    {/if}
    {@render line(
      "Otherwise",
      cell("any other", table.otherwise, property.usual, (otherwise) => codeWith({ otherwise })),
      !values.includes(here),
    )}
  {/if}
</div>

<style>
  .table {
    padding-left: 8px;
    border-left: 2px solid var(--accent);
  }
  .prop-line > .isHere {
    color: var(--ink);
    font-weight: 600;
  }
</style>
