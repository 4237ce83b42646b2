<script lang="ts">
  import { asText } from "@/game/values";
  import type { ControlProps } from "./kinds";
  import TypedText from "./TypedText.svelte";

  let { id, field, value, onchange }: ControlProps = $props();

  const text = $derived(asText(value));
  /** The browser's picker takes only this spelling, and a canvas gives it for any other. */
  const hex = $derived.by(() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    if (pen) pen.fillStyle = text;
    return /^#\w{6}$/.exec(String(pen?.fillStyle))?.[0] ?? "#000000";
  });
</script>

<TypedText
  {id}
  value={text}
  placeholder={asText(field.default)}
  oninput={(now) => onchange([], now, true)}
>
  <span style:background={CSS.supports("color", text) ? text : "var(--checkers)"}>
    <input
      type="color"
      aria-label="Pick the {field.label}"
      value={hex}
      oninput={(event) => onchange([], event.currentTarget.value, true)}
    />
  </span>
</TypedText>

<style>
  span {
    flex: none;
    width: 20px;
    height: 20px;
    margin-right: -4px;
    border-radius: var(--radius-small);
    box-shadow: inset 0 0 0 1px var(--pressed);
  }
  span:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input {
    display: block;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
