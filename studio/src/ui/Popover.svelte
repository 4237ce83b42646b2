<script lang="ts">
  import { Popover } from "bits-ui";
  import type { Snippet } from "svelte";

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
    children,
  }: Props = $props();

  function onCloseAutoFocus(event: Event) {
    const target = returnTo?.();
    if (target) event.preventDefault();
    target?.focus();
  }
</script>

<Popover.Root bind:open>
  <Popover.Trigger>{#snippet child({ props })}{@render trigger(props)}{/snippet}</Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="floating"
      role="dialog"
      aria-label={label}
      {side}
      {align}
      sideOffset={6}
      collisionPadding={8}
      {onCloseAutoFocus}
    >
      <div class="stack" style:width="{width}px">{@render children()}</div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  div {
    padding: 12px;
  }
</style>
