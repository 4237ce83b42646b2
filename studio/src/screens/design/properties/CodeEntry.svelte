<!-- @component A piece of a layout's code. If it is refused, it stays in the field to be mended. -->
<script lang="ts">
  import TextInput from "@/ui/TextInput.svelte";
  import { unfinishedText } from "@/ui/unfinished.svelte";

  let { label, code, oncommit }: { label: string; code: string; oncommit: (code: string) => void } =
    $props();

  let typed = $derived(code);
  const text = unfinishedText();

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    text.finish();
  }
</script>

<div>
  <TextInput
    multiline
    aria-label={label}
    spellcheck="false"
    bind:value={typed}
    oninput={(now) => text.type(now, code, oncommit)}
    {onkeydown}
    onblur={text.finishSoon}
  />
</div>

<style>
  div :global(textarea) {
    max-height: 140px;
    font: 11px / 1.5 var(--mono);
    overflow-wrap: anywhere;
  }
</style>
