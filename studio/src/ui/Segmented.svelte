<script lang="ts" generics="T extends string">
  import type { Choice } from "./types";

  interface Props {
    value: T;
    choices: Choice<T>[];
    label: string;
    iconsOnly?: boolean;
    disabled?: boolean;
    onchange?: (value: T) => void;
  }
  let {
    value = $bindable(),
    choices,
    label,
    iconsOnly = false,
    disabled,
    onchange,
  }: Props = $props();
  const name = $props.id();

  function choose(wanted: T) {
    value = wanted;
    onchange?.(wanted);
  }
</script>

<div role="radiogroup" aria-label={label}>
  {#each choices as choice (choice.value)}
    <label title={iconsOnly ? choice.label : undefined}>
      <input
        class="covering"
        type="radio"
        {name}
        checked={choice.value === value}
        disabled={disabled || choice.disabled}
        onchange={() => choose(choice.value)}
      />
      {#if choice.icon}<choice.icon />{/if}
      <span class={{ unseen: iconsOnly }}>{choice.label}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    height: var(--control);
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  label {
    position: relative;
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 0 9px;
    border-radius: var(--radius-small);
    color: var(--quiet);
    font-weight: 500;
    white-space: nowrap;
    &:hover {
      color: var(--ink);
    }
    &:has(:checked) {
      background: var(--raised);
      color: var(--ink);
      box-shadow:
        0 0 0 1px var(--line),
        var(--shadow-control);
    }
    &:has(:disabled) {
      opacity: 0.45;
    }
  }
</style>
