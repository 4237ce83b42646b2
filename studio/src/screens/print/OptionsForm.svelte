<!-- @component The usual choices as pictures, and every other declared option under More. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { tick, untrack } from "svelte";
  import type { PrintPreview } from "@/protocol";
  import { preference } from "@/state/preference.svelte";
  import Badge from "@/ui/Badge.svelte";
  import Button from "@/ui/Button.svelte";
  import BoxFields from "./BoxFields.svelte";
  import CardScope from "./CardScope.svelte";
  import EditionFields from "./EditionFields.svelte";
  import OptionField from "./OptionField.svelte";
  import type { Order } from "./order.svelte";
  import PaperField from "./PaperField.svelte";
  import PrinterField from "./PrinterField.svelte";
  import SheetTiles from "./SheetTiles.svelte";

  const OWN_CONTROLS = ["paper", "papers", "printer", "marks", "low_ink", "greyscale", "alone"];
  const SELDOM_NEEDED = ["only", "cache", "jpeg"];

  let { order, preview }: { order: Order; preview: PrintPreview | undefined } = $props();

  const isOpen = preference("print-more", false);
  const names = $derived(order.options.map(({ name }) => name));
  const hasSheets = $derived(names.includes("marks"));
  const others = $derived(
    order.options.filter(
      ({ name }) => !OWN_CONTROLS.includes(name) && !(hasSheets && name === "sides"),
    ),
  );
  const first = $derived(
    others.filter(({ name }) => (hasSheets ? name === "fold" : !SELDOM_NEEDED.includes(name))),
  );
  const more = $derived(others.filter((option) => !first.includes(option)));
  const changed = $derived(more.filter(({ name }) => order.get(name)));

  let form = $state<HTMLElement>();
  const faulty = $derived(Object.keys(preview?.problems ?? {}).join());

  async function reveal(selector: string, block: ScrollLogicalPosition) {
    await tick();
    form?.querySelector(selector)?.scrollIntoView({ block });
  }

  function toggle(event: MouseEvent) {
    event.preventDefault();
    isOpen.value = !isOpen.value;
    if (isOpen.value) void reveal("details", "start");
  }

  $effect(() => {
    if (!faulty) return;
    if (untrack(() => more.some(({ name }) => preview?.problems[name]))) isOpen.value = true;
    void reveal("[role=alert]", "nearest");
  });
</script>

<div class="stack form" bind:this={form}>
  {#if order.scopes.length > 1}<CardScope {order} />{/if}
  {#if names.includes("paper") || names.includes("papers")}<PaperField {order} {preview} />{/if}
  {#if ["box", "booklet"].includes(order.product)}<BoxFields {order} />{/if}
  <SheetTiles {order} {preview}>
    {#each first as option (option.name)}<OptionField {order} {option} {preview} />{/each}
  </SheetTiles>
  {#if names.includes("printer")}<PrinterField {order} {preview} />{/if}
  <EditionFields {order} {preview} />
  {#if more.length}
    <details open={isOpen.value}>
      <summary class="row" onclick={toggle}>
        <ChevronRight />More{#if changed.length}<Badge>{changed.length} changed</Badge>{/if}
      </summary>
      <div class="stack">
        {#each more as option (option.name)}<OptionField {order} {option} {preview} />{/each}
        <Button
          disabled={!changed.length}
          onclick={() => order.set(Object.fromEntries(more.map(({ name }) => [name, ""])))}
        >
          Reset these
        </Button>
      </div>
    </details>
  {/if}
</div>

<style>
  .form {
    position: relative;
    flex: 1;
    gap: 14px;
    min-height: 0;
    padding: 14px 14px 0;
    overflow: auto;
    scroll-padding-bottom: 48px;
    & > :global(:last-child:not(details)) {
      margin-bottom: 14px;
    }
  }
  details {
    margin: 0 -14px;
    padding: 0 14px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  /* In a low window, nothing else would show that there is more. */
  details:not([open]) {
    position: sticky;
    bottom: 0;
  }
  details[open] {
    padding-bottom: 14px;
  }
  summary {
    gap: 6px;
    min-height: 36px;
    font-weight: 600;
    cursor: pointer;
  }
  details[open] summary {
    & :global(svg) {
      rotate: 90deg;
    }
  }
</style>
