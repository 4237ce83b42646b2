<!-- @component The usual choices as pictures, and every other declared option under More. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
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

  $effect(() => {
    if (more.some(({ name }) => preview?.problems[name])) isOpen.value = true;
  });
</script>

<div class="stack form">
  {#if order.scopes.length > 1}<CardScope {order} />{/if}
  {#if names.includes("paper") || names.includes("papers")}<PaperField {order} {preview} />{/if}
  {#if order.product === "box"}<BoxFields thickness={order.choices.thickness} />{/if}
  <SheetTiles {order} {preview}>
    {#each first as option (option.name)}<OptionField {order} {option} {preview} />{/each}
  </SheetTiles>
  {#if names.includes("printer")}<PrinterField {order} {preview} />{/if}
  <EditionFields {order} {preview} />
  {#if more.length}
    <details bind:open={isOpen.value}>
      <summary class="row">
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
    padding: 14px;
    overflow: auto;
  }
  details {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  summary {
    gap: 6px;
    min-height: var(--control-small);
    font-weight: 600;
    cursor: pointer;
  }
  details[open] summary {
    margin-bottom: 10px;
    & :global(svg) {
      rotate: 90deg;
    }
  }
</style>
