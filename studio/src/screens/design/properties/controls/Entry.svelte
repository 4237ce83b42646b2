<!-- @component A field whose text counts on Enter or on leaving it, also if the panel goes first. -->
<script lang="ts">
  import { type Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";
  import { unfinishedText } from "@/ui/unfinished.svelte";
  import { takesHistoryKey } from "./gestures";

  interface Props extends Omit<HTMLInputAttributes, "value"> {
    value: string;
    oncommit: (text: string) => void;
    /** For Up and Down. With Shift they count ten. */
    onstep?: (steps: number) => void;
    before?: Snippet;
    after?: Snippet;
  }
  let { value, oncommit, onstep, before, after, ...rest }: Props = $props();

  const text = unfinishedText();

  function onkeydown(event: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Escape") text.cancel();
    if (event.key === "Enter") text.finish();
    if (!direction || !onstep) return;
    event.preventDefault();
    text.finish();
    onstep(direction * (event.shiftKey ? 10 : 1));
  }
</script>

<div class="input">
  {@render before?.()}
  <input
    autocomplete="off"
    spellcheck="false"
    bind:value={() => text.typed ?? value, (now) => text.type(now, value, oncommit)}
    onfocus={(event) => event.currentTarget.select()}
    onblur={text.finishSoon}
    onkeydown={(event) => (text.typed === null && takesHistoryKey(event)) || onkeydown(event)}
    {...rest}
  />
  {@render after?.()}
</div>
