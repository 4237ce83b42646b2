<!-- @component A number with its unit. Up and Down step it, and with Shift by ten steps. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import { onFinishTyping } from "./unfinished.svelte";

  interface Props extends Omit<HTMLInputAttributes, "value" | "onchange" | "min" | "max" | "step"> {
    value?: number | null;
    unit?: string;

    min?: number;
    max?: number;
    step?: number;
    whole?: boolean;
    /** It may be emptied, which gives null. */
    optional?: boolean;
    onchange?: (value: number | null) => void;
  }
  let {
    value = $bindable(null),
    unit,
    min = -Infinity,
    max = Infinity,
    step = 1,
    whole = false,
    optional = false,
    onchange,
    ...rest
  }: Props = $props();

  let typed = $state<string | null>(null);
  const text = $derived(typed ?? (value === null ? "" : String(Number(value.toFixed(3)))));
  const number = $derived(
    text.trim() ? Number(text.replace(",", ".").replace(unit ?? "", "")) : null,
  );
  const isValid = $derived(number === null || Number.isFinite(number));

  function give(wanted: number | null) {
    typed = null;
    const fitted =
      wanted === null ? null : Math.min(max, Math.max(min, Number(wanted.toFixed(whole ? 0 : 3))));
    if (fitted === value || (fitted === null && !optional)) return;
    value = fitted;
    onchange?.(fitted);
  }

  function commit() {
    if (typed !== null) give(isValid ? number : value);
  }

  function onkeydown(event: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (direction && isValid && !rest.readonly) {
      event.preventDefault();
      give(
        (number ?? (Number(rest.placeholder) || 0)) + direction * step * (event.shiftKey ? 10 : 1),
      );
    } else if (event.key === "Enter") commit();
    else if (event.key === "Escape") typed = null;
  }

  onFinishTyping(commit);
</script>

<div class="input">
  <input
    role="spinbutton"
    inputmode="decimal"
    autocomplete="off"
    aria-valuenow={value}
    aria-invalid={!isValid}
    bind:value={() => text, (now) => (typed = now)}
    onblur={commit}
    {onkeydown}
    {...rest}
  />
  {#if unit}<span>{unit}</span>{/if}
</div>

<style>
  input {
    align-self: stretch;
    font-variant-numeric: tabular-nums;
  }
  span {
    color: var(--quiet);
    font-size: var(--text-small);
  }
</style>
