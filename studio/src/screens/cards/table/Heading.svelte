<!-- @component A column's heading and its menu. Without a column, the button that adds one. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Plus from "@lucide/svelte/icons/plus";
  import Sigma from "@lucide/svelte/icons/sigma";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import { columnMenu } from "./menus";
  import { sort, type Sheet } from "./sheet.svelte";

  let { sheet, at }: { sheet: Sheet; at: number } = $props();

  const column = $derived(sheet.columns[at]);
  const arrow = $derived(
    sort.value === column?.id ? ArrowDown : sort.value === `-${column?.id}` ? ArrowUp : undefined,
  );
</script>

{#if column}
  <div class={["row heading", { current: at >= sheet.area.left && at <= sheet.area.right }]}>
    {#if column.field.locked && !column.translation}<Sigma
        role="img"
        aria-label="Worked out"
      />{/if}
    <span class="clipped" dir="auto">{column.label}</span>
    <span class="spacer"></span>
    <Menu entries={columnMenu(sheet, column)} align="end">
      {#snippet trigger(props)}
        <Button
          {...props}
          size="small"
          icon={arrow ?? ChevronDown}
          aria-label="Column {column.label}"
          title={arrow && (arrow === ArrowDown ? "Sorted A to Z" : "Sorted Z to A")}
          onfocus={() => sheet.focus()}
          tabindex={-1}
        />
      {/snippet}
    </Menu>
  </div>
{:else}
  <div class="row heading">
    <Button
      size="small"
      icon={Plus}
      label="Add a column"
      tabindex={-1}
      onclick={() => (sheet.question = { kind: "add_column" })}
    />
  </div>
{/if}

<style>
  .heading {
    gap: 4px;
    height: 32px;
    padding: 0 4px 0 8px;
    font-weight: 600;
  }
  .current {
    background: var(--accent-soft);
    color: var(--accent-ink);
  }
</style>
