<script lang="ts">
  import { Popover } from "bits-ui";
  import type { Snippet } from "svelte";
  import { once } from "./once";

  interface Props {
    label: string;
    open?: boolean;
    width?: number;
    side?: "top" | "right" | "bottom" | "left";
    align?: "start" | "center" | "end";
    /** Spread the props that it is given on a Button. */
    trigger: Snippet<[Record<string, unknown>]>;
    /** Where the focus goes on closing, if not to the trigger. */
    returnTo?: () => HTMLElement | undefined;
    /** What it stands beside, if not the trigger. */
    anchor?: HTMLElement;
    children: Snippet;
  }
  let {
    label,
    open = $bindable(false),
    width = 280,
    side,
    align = "start",
    trigger,
    returnTo,
    anchor,
    children,
  }: Props = $props();

  const hasOpened = once(() => open);

  function onCloseAutoFocus(event: Event) {
    const target = returnTo?.();
    if (target) event.preventDefault();
    target?.focus();
  }
</script>

<Popover.Root bind:open>
  <Popover.Trigger>{#snippet child({ props })}{@render trigger(props)}{/snippet}</Popover.Trigger>
  {#if hasOpened()}<Popover.Portal>
      <Popover.Content
        class="floating"
        role="dialog"
        aria-label={label}
        {side}
        customAnchor={anchor}
        {align}
        sideOffset={6}
        collisionPadding={8}
        {onCloseAutoFocus}
      >
        <div class="stack" style:width="{width}px">{@render children()}</div>
      </Popover.Content>
    </Popover.Portal>{/if}
</Popover.Root>

<style>
  div {
    padding: 12px;
  }
</style>
