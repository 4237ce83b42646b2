<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends Omit<HTMLInputAttributes, "oninput"> {
    value: number;
    oninput?: (value: number) => void;
  }
  let { value = $bindable(), oninput, ...rest }: Props = $props();
</script>

<input
  type="range"
  {...rest}
  bind:value
  oninput={(event) => oninput?.(event.currentTarget.valueAsNumber)}
/>

<style>
  input {
    width: 100%;
    min-width: 0;
    height: var(--control-small);
    margin: 0;
    border-radius: var(--radius-small);
    background: linear-gradient(var(--line-strong), var(--line-strong)) center / 100% 3px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  /* A browser drops a rule that also names another browser's part. */
  input::-webkit-slider-thumb {
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 14px;
    height: 14px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
