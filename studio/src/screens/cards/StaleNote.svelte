<!-- @component Says that a translation's source has changed, and lets it be called still right. -->
<script lang="ts">
  import type { CardState, TranslationState } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import { confirmRight } from "./translations.svelte";

  let { card, translation }: { card: CardState; translation: TranslationState } = $props();
</script>

<div class="small" data-tone="warning">
  <p>
    <b>The source has changed.</b> It was <q dir="auto">{translation.was}</q>
    {#if translation.isUnprinted}Until you confirm or edit this translation, it does not print.{/if}
  </p>
  <Button size="small" onclick={() => confirmRight([[card, translation]])}>Still right</Button>
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 6px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    overflow-wrap: anywhere;
  }
  b {
    color: var(--tone);
  }
</style>
