<!-- @component After a deck's size has changed, the offer to scale its design with it. -->
<script lang="ts" module>
  import { SvelteMap } from "svelte/reactivity";

  interface Size {
    width: number;
    height: number;
  }
  /** The size at which each version of a deck's layouts was first seen, so Undo needs no care. */
  const drawnFor = new SvelteMap<string, Size>();
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import type { DeckState } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { useCheck } from "../context.svelte";
  import { sizeWords, type Unit } from "./sizes";

  let { deck, unit }: { deck: DeckState; unit: Unit } = $props();

  const LEAST_CHANGE = 0.015;
  const { settings } = useCheck();
  const layouts = $derived(settings.reply?.scalable[deck.name]);
  const key = $derived(JSON.stringify([game.id, deck.name, layouts]));
  const before = $derived(layouts && drawnFor.get(key));
  const factor = $derived(
    before ? Math.min(deck.width / before.width, deck.height / before.height) : 1,
  );

  let isSaving = $state(false);
  /** Until the next reply, which after a quick Undo may tell of the very same layouts. */
  let isScaled = $derived(!settings.reply);

  function settle() {
    drawnFor.set(key, { width: deck.width, height: deck.height });
  }

  $effect(() => {
    if (layouts && !before) untrack(settle);
  });

  async function scale(from: Size) {
    const change = { kind: "scale_layouts", deck: deck.name, ...from } as const;
    isSaving = true;
    isScaled = Boolean(await edits.save(`scaling the design of ${deck.name}`, [change]));
    isSaving = false;
  }
</script>

{#if before && !isSaving && !isScaled && Math.abs(factor - 1) >= LEAST_CHANGE}
  <Notice tone="note">
    The design of {deck.name} was drawn for {sizeWords(before, unit)}.
    {#snippet actions()}
      <Button size="small" onclick={() => scale(before)}>Scale it to fit</Button>
      <Button size="small" onclick={settle}>Leave it</Button>
    {/snippet}
  </Notice>
{/if}
