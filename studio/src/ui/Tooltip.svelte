<script lang="ts">
  import { Tooltip } from "bits-ui";
  import type { Snippet } from "svelte";
  import { keysLabel } from "./keys";
  import { once } from "./once";

  interface Props {
    text: string;
    keys?: string;

    /** Spread the props that it is given on the element that the tip is about. */
    children: Snippet<[Record<string, unknown>]>;
  }
  let { text, keys, children }: Props = $props();

  let open = $state(false);
  const hasOpened = once(() => open);
</script>

<Tooltip.Root bind:open>
  <Tooltip.Trigger>
    {#snippet child({ props })}{@render children(props)}{/snippet}
  </Tooltip.Trigger>
  {#if hasOpened()}<Tooltip.Portal>
      <Tooltip.Content
        side="bottom"
        sideOffset={6}
        collisionPadding={8}
        class="tooltip"
        escapeKeydownBehavior="defer-otherwise-close"
      >
        {text}{#if keys}<kbd>{keysLabel(keys)}</kbd>{/if}
      </Tooltip.Content>
    </Tooltip.Portal>{/if}
</Tooltip.Root>

<style>
  :global(.tooltip) {
    z-index: 70;
    max-width: 300px;
    padding: 4px 8px;
    border-radius: var(--radius-small);
    background: var(--ink);
    color: var(--panel);
    font-size: var(--text-small);
    pointer-events: none;
  }
  kbd {
    margin-left: 8px;
    opacity: 0.75;
  }
</style>
