<!-- @component A slider that draws as it is moved, and saves once. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { newGroup } from "@/state/edits.svelte";
  import Slider from "@/ui/Slider.svelte";
  import { onFinishTyping } from "@/ui/unfinished.svelte";
  import type { Property } from "../property.svelte";

  interface Props {
    property: Pick<Property, "save" | "preview">;
    label: string;
    value: number;
    min?: number;
    max: number;

    /** A background that shows what it chooses from. */
    track?: string;
    codeOf: (value: number) => string;
  }
  let { property, label, value, min = 0, max, track, codeOf }: Props = $props();

  let group = newGroup();
  let finish: (() => void) | null = null;

  function oninput(now: number) {
    const [code, { save, preview }] = [codeOf(now), property];
    finish = () => save(code, { group });
    preview(code);
  }

  function end() {
    const save = finish;
    finish = null;
    save?.();
  }

  onFinishTyping(end);
  onDestroy(() => queueMicrotask(end));
</script>

<div class={{ track }} style:--track={track}>
  <Slider
    aria-label={label}
    {value}
    {min}
    {max}
    {oninput}
    onchange={end}
    onpointerup={end}
    onpointerdown={() => (group = newGroup())}
    onfocus={() => (group = newGroup())}
  />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  .track :global(input) {
    width: 100%;
    height: 14px;
    margin: 0;
    border-radius: 7px;
    background: var(--track), var(--checkers);
    appearance: none;
    &::-webkit-slider-runnable-track {
      height: 14px;
      background: none;
    }
    &::-webkit-slider-thumb {
      width: 14px;
      height: 14px;
      margin: 0;
      border: 3px solid var(--on-accent);
      border-radius: 50%;
      background: none;
      box-shadow: 0 0 0 1px var(--scrim);
      appearance: none;
    }
  }
</style>
