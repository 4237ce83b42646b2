<!-- @component Keys and values, such as a power. Parts that it need not have are offered in a menu. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { mappingOf, valueAt, withValue, type Path, type Value } from "@/game/values";
  import type { FieldState } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import { capitalized } from "@/ui/words";
  import { undeclared, type ControlProps } from "./kinds";
  import ValueField from "./ValueField.svelte";

  let { id, field, value, onchange }: ControlProps = $props();

  /** Parts stay on show once they have been, even while they are empty. */
  let opened = $state<string[]>([]);
  const mapping = $derived(mappingOf(value));
  const declared = $derived(field.parts ?? []);
  const keyOf = (part: FieldState) =>
    Object.keys(mapping).find((key) =>
      [part.key, part.label.toLowerCase()].includes(key.toLowerCase()),
    ) ?? part.label;
  const parts = $derived([
    ...declared,
    ...[...new Set([...Object.keys(mapping), ...opened])]
      .filter((key) => !declared.some((part) => keyOf(part) === key))
      .map(undeclared),
  ]);
  const isBegun = $derived(field.required || opened.length > 0 || Object.keys(mapping).length > 0);
  const shown = $derived(
    parts.filter(
      (part) =>
        (part.required && isBegun) ||
        Object.hasOwn(mapping, keyOf(part)) ||
        opened.includes(keyOf(part)),
    ),
  );
  const offered = $derived(parts.filter((part) => !shown.includes(part)));

  function change(key: string, path: Path, now: Value, isTyped?: boolean) {
    if (!opened.includes(key)) opened.push(key);
    if (Object.hasOwn(mapping, key) && (path.length || now !== ""))
      return onchange([key, ...path], now, isTyped);
    const entries = Object.entries(withValue(mapping, [key, ...path], now)).filter(
      ([each, inner]) => each !== key || inner !== "",
    );
    onchange([], entries.length ? Object.fromEntries(entries) : "", isTyped);
  }

  function clear() {
    opened = [];
    onchange([], "");
  }
</script>

<div class={["map", { isBegun }]} role="group" aria-labelledby="{id}-label">
  {#each shown as part (part.key)}
    <ValueField
      field={part}
      value={valueAt(mapping, [keyOf(part)])}
      onchange={(...rest) => change(keyOf(part), ...rest)}
    />
  {/each}
  {#if !isBegun && declared[0]}
    <div class="row">
      <Button
        size="small"
        kind="ghost"
        icon={Plus}
        onclick={() => opened.push(declared[0]?.label ?? "")}
      >
        Add {field.label}
      </Button>
    </div>
  {:else if offered.length || (!field.required && isBegun && declared.length)}
    <div class="row">
      {#if offered.length}
        <Menu
          entries={offered.map((part) => ({
            label: capitalized(part.label),
            run: () => opened.push(keyOf(part)),
          }))}
        >
          {#snippet trigger(props)}<Button {...props} size="small" kind="ghost" icon={Plus}>
              More
            </Button>{/snippet}
        </Menu>
      {/if}
      <span class="spacer"></span>
      {#if !field.required}<Button size="small" kind="ghost" onclick={clear}>
          No {field.label}
        </Button>{/if}
    </div>
  {:else if !shown.length}
    <p class="row quiet">Empty</p>
  {/if}
</div>

<style>
  .map {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px 10px;
  }
  .isBegun {
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--hover);
  }
  .row {
    grid-column: 1 / -1;
  }
  .isBegun > .row {
    margin: -2px -6px -4px;
  }
</style>
