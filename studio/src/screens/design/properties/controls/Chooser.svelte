<!-- @component A value as a button, which opens what it is chosen with beside the panel. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import Button from "@/ui/Button.svelte";
  import Popover from "@/ui/Popover.svelte";
  import type { Property } from "../property.svelte";
  import { takesHistoryKey } from "./gestures";

  interface Props {
    property: Property;
    text: string;
    /** Shown faintly while it is left out. */
    usual?: string;
    width?: number;
    open?: boolean;
    canRemove?: boolean;
    before?: Snippet;
    children: Snippet;
  }
  let {
    property,
    text,
    usual = "None",
    width = 260,
    open = $bindable(false),
    canRemove,
    before,
    children,
  }: Props = $props();

  const shown = $derived(property.isMixed ? "Mixed" : property.code ? text : usual);

  function onkeydown(event: KeyboardEvent) {
    if (open && !(event.target as Element).matches("input:not([type=range], [type=radio])"))
      takesHistoryKey(event);
  }
</script>

<svelte:document {onkeydown} />

<div class="chooser">
  <Popover label={property.label} side="left" align="center" {width} bind:open>
    {#snippet trigger(props)}
      <button
        {...props}
        class={["input", { short: canRemove && property.code }]}
        aria-label="{property.label}: {shown}"
        title={shown}
      >
        {@render before?.()}
        <span class={["clipped spacer", { quiet: !property.code }]}>{shown}</span>
      </button>
    {/snippet}
    <div class="props stack">{@render children()}</div>
  </Popover>
  {#if canRemove && property.code}
    <Button
      size="small"
      icon={X}
      label="Remove {property.label.toLowerCase()}"
      onclick={() => property.save("")}
    />
  {/if}
</div>

<style>
  .chooser {
    position: relative;
    min-width: 0;
    & > :global(.button) {
      position: absolute;
      top: 2px;
      right: 2px;
      opacity: 0;
    }
    &:is(:hover, :focus-within) {
      & > :global(.button) {
        opacity: 1;
      }
      & .short {
        padding-right: 26px;
      }
    }
  }
</style>
