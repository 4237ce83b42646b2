<script lang="ts">
  import { mergeProps } from "bits-ui";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Tooltip from "./Tooltip.svelte";
  import type { Icon } from "./types";

  interface Props extends Omit<HTMLButtonAttributes, "onclick"> {
    kind?: "plain" | "primary" | "ghost" | "danger";
    size?: "small" | "medium" | "large";
    icon?: Icon;
    /** The tooltip, and the name of a button that has only an icon. */
    label?: string;
    keys?: string;
    /** If it returns a promise, a double click runs it once, and clicks do nothing until it settles. */
    onclick?: (event: MouseEvent) => unknown;
  }
  let {
    kind,
    size = "medium",
    icon: Picture,
    label,
    keys,
    onclick,
    children,
    ...rest
  }: Props = $props();

  let isBusy = $state(false);
  let isSlow = false;

  async function click(event: MouseEvent) {
    if (isBusy || (isSlow && event.detail > 1)) return;
    const work = onclick?.(event);
    isSlow = work instanceof Promise;
    if (!(work instanceof Promise)) return;
    isBusy = true;
    await work.finally(() => (isBusy = false));
  }
</script>

{#snippet button(tip: Record<string, unknown>)}
  <button
    type="button"
    aria-label={children ? undefined : label}
    aria-busy={isBusy || undefined}
    {...mergeProps(tip, { onclick: click }, rest as Record<string, unknown>)}
    class={[
      "button",
      kind ?? (children ? "plain" : "ghost"),
      size,
      !children && "square",
      rest.class,
    ]}
  >
    {#if Picture}<Picture />{/if}
    {@render children?.()}
  </button>
{/snippet}

{#if label}
  <Tooltip text={label} {keys}>{#snippet children(tip)}{@render button(tip)}{/snippet}</Tooltip>
{:else}
  {@render button({})}
{/if}

<style>
  .button {
    --height: var(--control);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--height);
    padding: 0 11px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 500;
    white-space: nowrap;
    transition:
      background var(--quick),
      color var(--quick);
    &:disabled {
      opacity: 0.45;
    }
    &[aria-busy] {
      cursor: progress;
    }
  }
  .small {
    --height: var(--control-small);
    padding: 0 8px;
    border-radius: var(--radius-small);
  }
  .large {
    --height: 38px;
    padding: 0 18px;
    font-size: 14px;
  }
  .square {
    width: var(--height);
    padding: 0;
  }
  .plain,
  .danger {
    border-color: var(--line-strong);
    background: var(--raised);
    box-shadow: var(--shadow-control);
    &:hover:enabled {
      background: linear-gradient(var(--hover), var(--hover)) var(--raised);
    }
  }
  .danger {
    color: var(--error);
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--shadow-control);
    &:hover:enabled {
      background: var(--accent-hover);
    }
  }
  .ghost {
    color: var(--quiet);
    &:is(:hover:enabled, [aria-expanded="true"]) {
      background: var(--hover);
      color: var(--ink);
    }
  }
  .button[aria-pressed="true"] {
    border-color: transparent;
    background: var(--accent-soft);
    color: var(--accent-ink);
    box-shadow: none;
  }
</style>
