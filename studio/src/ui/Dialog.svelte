<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { Dialog } from "bits-ui";
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";

  interface Props {
    open?: boolean;
    title: string;
    description?: string;
    width?: number;
    /** Only one of its actions closes it. */
    insistent?: boolean;
    onclose?: () => void;
    children?: Snippet;
    /** The buttons at its foot. The main one comes last. */
    actions?: Snippet;
  }
  let {
    open = $bindable(false),
    title,
    description,
    width = 440,
    insistent = false,
    onclose,
    children,
    actions,
  }: Props = $props();
  const behavior = $derived(insistent ? "ignore" : "close");

  function close() {
    open = false;
    onclose?.();
  }
</script>

<Dialog.Root bind:open={() => open, close}>
  <Dialog.Portal>
    <Dialog.Overlay class="dialog-scrim" />
    <Dialog.Content
      class="dialog"
      style="width: {width}px"
      escapeKeydownBehavior={behavior}
      interactOutsideBehavior={behavior}
      preventScroll={false}
    >
      <div class="head">
        <Dialog.Title level={2} class="dialog-title">{title}</Dialog.Title>
        {#if description}<Dialog.Description class="quiet">{description}</Dialog.Description>{/if}
      </div>
      {#if children}<div class="stack body">{@render children()}</div>{/if}
      {#if actions}<div class="row foot">{@render actions()}</div>{/if}
      {#if !insistent}<div class="close">
          <Button icon={X} aria-label="Close" onclick={close} />
        </div>{/if}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.dialog-scrim) {
    position: fixed;
    z-index: 40;
    inset: 0;
    background: var(--scrim);
  }
  :global(.dialog) {
    position: fixed;
    z-index: 40;
    top: 50%;
    left: 50%;
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 32px);
    max-height: calc(100vh - 48px);
    border-radius: var(--radius-large);
    outline: none;
    background: var(--panel);
    box-shadow: var(--shadow-float);
    translate: -50% -50%;
    animation: appear var(--quick);
  }
  :global(.dialog-title) {
    font-size: var(--text-large);
    font-weight: 600;
  }
  .head {
    display: grid;
    gap: 4px;
    padding: 18px 52px 10px 20px;
    overflow-wrap: anywhere;
  }
  .body {
    padding: 6px 20px 20px;
    overflow: auto;
  }
  .foot {
    justify-content: flex-end;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }
  .head + .foot {
    padding-bottom: 18px;
    border: 0;
  }
  .close {
    position: absolute;
    top: 13px;
    right: 13px;
  }
</style>
