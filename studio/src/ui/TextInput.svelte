<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLInputAttributes, HTMLTextareaAttributes } from "svelte/elements";
  import type { Icon } from "./types";

  interface Props extends Omit<HTMLInputAttributes, "value" | "oninput" | "onchange"> {
    value?: string;
    /** It takes several lines, and grows with them. */
    multiline?: boolean;
    icon?: Icon;
    element?: HTMLInputElement | HTMLTextAreaElement;
    /** At each keystroke. */
    oninput?: (value: string) => void;
    /** On Enter, or on leaving the field. */
    onchange?: (value: string) => void;
    /** Shown inside the box, after the text. */
    children?: Snippet;
  }
  let {
    value = $bindable(""),
    multiline = false,
    icon: Picture,
    element = $bindable(),
    oninput,
    onchange,
    children,
    ...rest
  }: Props = $props();

  function type(now: string) {
    value = now;
    oninput?.(now);
  }

  const change = (event: { currentTarget: { value: string } }) =>
    onchange?.(event.currentTarget.value);
</script>

<div class="input">
  {#if Picture}<Picture />{/if}
  {#if multiline}
    <textarea
      bind:this={element}
      bind:value={() => value, type}
      dir="auto"
      rows={value.split("\n").length}
      onchange={change}
      {...rest as HTMLTextareaAttributes}></textarea>
  {:else}
    <input
      bind:this={element}
      bind:value={() => value, type}
      dir="auto"
      autocomplete="off"
      onchange={change}
      {...rest}
    />
  {/if}
  {@render children?.()}
</div>

<style>
  .input > input {
    align-self: stretch;
  }
  .input > textarea {
    max-height: 14lh;
    padding: 5px 0 4px;
    resize: none;
    field-sizing: content;
  }
</style>
