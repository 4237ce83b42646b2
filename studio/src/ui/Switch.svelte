<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends Omit<HTMLInputAttributes, "onchange"> {
    checked?: boolean;
    onchange?: (checked: boolean) => void;
    /** Its label, where no Field gives it one. */
    children?: Snippet;
  }
  let { checked = $bindable(false), onchange, children, ...rest }: Props = $props();
</script>

<label class="row">
  {#if children}<span class="spacer">{@render children()}</span>{/if}
  <input
    type="checkbox"
    role="switch"
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
    {...rest}
  />
</label>

<style>
  label {
    min-height: var(--control-small);
    cursor: pointer;
  }
  input {
    flex: none;
    width: 30px;
    height: 18px;
    margin: 0;
    padding: 2px;
    border-radius: 9px;
    background: var(--line-strong);
    appearance: none;
    cursor: inherit;
    transition: background var(--quick);
    &::before {
      content: "";
      display: block;
      width: 14px;
      height: 14px;
      border-radius: 50%;
      background: var(--on-accent);
      box-shadow: var(--shadow-control);
      transition: translate var(--quick);
    }
    &:checked {
      background: var(--accent);
    }
    &:checked::before {
      translate: 12px;
    }
    &:disabled {
      opacity: 0.45;
    }
  }
</style>
