<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { tick } from "svelte";
  import { isSame, withValue, type Value } from "@/game/values";
  import Button from "@/ui/Button.svelte";
  import { itemsOf, listValue } from "./lists";
  import { undeclared, type ControlProps } from "./kinds";
  import ValueControl from "./ValueControl.svelte";

  let { id, field, value, onchange }: ControlProps = $props();

  let element = $state<HTMLElement>();
  /** As the user has it, with items that are still too empty to be written. */
  let draft = $state.raw<Value[] | null>(null);
  const items = $derived(
    draft && isSame(itemsOf(listValue(draft, value)), itemsOf(value)) ? draft : itemsOf(value),
  );
  const itemField = $derived(field.of ?? undeclared(field.key));

  function change(now: Value[], isTyped = false) {
    draft = now;
    if (!isSame(itemsOf(listValue(now, value)), itemsOf(value)))
      onchange([], listValue(now, value), isTyped);
  }

  async function add() {
    const like = items.at(-1);
    draft = [
      ...items,
      typeof like === "object" && !Array.isArray(like)
        ? Object.fromEntries(Object.keys(like).map((key) => [key, ""]))
        : "",
    ];
    await tick();
    element
      ?.querySelector<HTMLElement>(
        `:scope > :nth-child(${items.length}) :is(input, textarea, [role=textbox], [role=combobox])`,
      )
      ?.focus();
  }

  const raised = (index: number) =>
    items.toSpliced(index - 1, 2, ...items.slice(index - 1, index + 1).reverse());
</script>

<div class="list" role="group" aria-labelledby="{id}-label" bind:this={element}>
  {#each items as item, index (index)}
    <div class="item">
      <label class="unseen" id="{id}-{index}-label" for="{id}-{index}">
        {field.label}
        {index + 1}
      </label>
      <ValueControl
        id="{id}-{index}"
        field={itemField}
        value={item}
        onchange={(path, now, isTyped) =>
          change(items.with(index, withValue(item, path, now)), isTyped)}
      />
      <Button
        size="small"
        icon={ArrowUp}
        aria-label="Move {field.label} {index + 1} up"
        disabled={!index}
        onclick={() => change(raised(index))}
      />
      <Button
        size="small"
        icon={X}
        aria-label="Remove {field.label} {index + 1}"
        onclick={() => change(items.toSpliced(index, 1))}
      />
    </div>
  {/each}
  <div>
    <Button
      size="small"
      kind="ghost"
      icon={Plus}
      disabled={items.length >= (field.max ?? Infinity)}
      onclick={add}
    >
      Add<span class="unseen">&nbsp;to {field.label}</span>
    </Button>
  </div>
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .item {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: start;
  }
  .item > :global(.button) {
    margin: 3px 0 0 2px;
  }
</style>
