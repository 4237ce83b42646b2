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
    accent-color: var(--accent);
    cursor: pointer;
  }
</style>
