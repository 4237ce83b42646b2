<!-- @component A field whose text counts on Enter or on leaving it, also if the panel goes first. -->
<script lang="ts">
  import { onDestroy, type Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";
  import { travels } from "./gestures";

  interface Props extends Omit<HTMLInputAttributes, "value"> {
    value: string;
    oncommit: (text: string) => void;
    /** For Up and Down. With Shift they count ten. */
    onstep?: (steps: number) => void;
    before?: Snippet;
    after?: Snippet;
  }
  let { value, oncommit, onstep, before, after, ...rest }: Props = $props();

  let typed = $state<string | null>(null);
  let finish: (() => void) | null = null;

  function type(text: string) {
    const [give, old] = [oncommit, value];
    typed = text;
    finish = () => text !== old && give(text);
  }

  function commit() {
    const give = finish;
    [typed, finish] = [null, null];
    give?.();
  }

  function onkeydown(event: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Escape") finish = null;
    if (event.key === "Enter" || event.key === "Escape") commit();
    if (!direction || !onstep) return;
    event.preventDefault();
    commit();
    onstep(direction * (event.shiftKey ? 10 : 1));
  }

  onDestroy(() => finish && queueMicrotask(finish));
</script>

<svelte:window onbeforeunload={commit} />

<div class="input">
  {@render before?.()}
  <input
    autocomplete="off"
    spellcheck="false"
    bind:value={() => typed ?? value, type}
    onfocus={(event) => event.currentTarget.select()}
    onblur={() => queueMicrotask(commit)}
    onkeydown={(event) => (typed === null && travels(event)) || onkeydown(event)}
    {...rest}
  />
  {@render after?.()}
</div>
