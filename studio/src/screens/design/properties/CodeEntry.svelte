<!-- @component A piece of a layout's code. If it is refused, it stays in the field to be mended. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import TextInput from "@/ui/TextInput.svelte";

  let { label, code, oncommit }: { label: string; code: string; oncommit: (code: string) => void } =
    $props();

  let typed = $derived(code);
  let finish: (() => void) | null = null;

  function oninput(text: string) {
    const [give, old] = [oncommit, code];
    finish = () => text !== old && give(text);
  }

  function commit() {
    const give = finish;
    finish = null;
    give?.();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    commit();
  }

  onDestroy(() => queueMicrotask(commit));
</script>

<svelte:window onbeforeunload={commit} />

<div>
  <TextInput
    multiline
    aria-label={label}
    spellcheck="false"
    bind:value={typed}
    {oninput}
    {onkeydown}
    onblur={() => queueMicrotask(commit)}
  />
</div>

<style>
  div :global(textarea) {
    max-height: 140px;
    font: 11px / 1.5 var(--mono);
    overflow-wrap: anywhere;
  }
</style>
