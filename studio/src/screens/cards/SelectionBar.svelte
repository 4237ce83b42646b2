<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Printer from "@lucide/svelte/icons/printer";
  import Trash from "@lucide/svelte/icons/trash-2";
  import X from "@lucide/svelte/icons/x";
  import { route } from "@/state/route.svelte";
  import { selection } from "@/state/selection.svelte";
  import Button from "@/ui/Button.svelte";
  import { duplicate, remove } from "./actions";

  const disabled = $derived(selection.cards.some((card) => card.locked));
</script>

{#if selection.cards.length > 1}
  <div class="row" role="group" aria-label="Selected cards">
    <b>{selection.cards.length.toLocaleString("en")} selected</b>
    <Button kind="ghost" icon={Printer} onclick={() => route.go("print", { cards: "selected" })}>
      Print
    </Button>
    <Button kind="ghost" icon={Copy} {disabled} onclick={() => duplicate(selection.cards)}>
      Duplicate
    </Button>
    <Button kind="ghost" icon={Trash} {disabled} onclick={() => remove(selection.cards)}>
      Remove
    </Button>
    <Button icon={X} label="Select none" onclick={selection.clear} />
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 2;
    bottom: 20px;
    left: 50%;
    gap: 2px;
    padding: 6px 6px 6px 16px;
    border-radius: var(--radius-large);
    background: var(--raised);
    box-shadow: var(--shadow-float);
    translate: -50%;
    animation: appear var(--quick);
  }
  b {
    margin-right: 10px;

    white-space: nowrap;
  }
</style>
