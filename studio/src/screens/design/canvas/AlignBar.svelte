<script lang="ts">
  import Middle from "@lucide/svelte/icons/align-center-horizontal";
  import Centre from "@lucide/svelte/icons/align-center-vertical";
  import Bottom from "@lucide/svelte/icons/align-end-horizontal";
  import Right from "@lucide/svelte/icons/align-end-vertical";
  import Across from "@lucide/svelte/icons/align-horizontal-distribute-center";
  import Top from "@lucide/svelte/icons/align-start-horizontal";
  import Left from "@lucide/svelte/icons/align-start-vertical";
  import Down from "@lucide/svelte/icons/align-vertical-distribute-center";
  import More from "@lucide/svelte/icons/ellipsis";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import { align, distribute } from "../actions";
  import { menuEntries } from "../commands";

  const ALIGNMENTS = [
    ["Align left", Left, 0, 0],
    ["Centre across", Centre, 0, 0.5],
    ["Align right", Right, 0, 1],
    ["Align top", Top, 1, 0],
    ["Centre up and down", Middle, 1, 0.5],
    ["Align bottom", Bottom, 1, 1],
  ] as const;

  let { count }: { count: number } = $props();
</script>

<div role="group" aria-label="Arrange" data-over-canvas data-edits-elements>
  {#each ALIGNMENTS as [label, icon, axis, share] (label)}
    <Button size="small" {icon} {label} onclick={() => void align(axis, share)} />
  {/each}
  {#if count > 2}
    <Button
      size="small"
      icon={Across}
      label="Space evenly across"
      onclick={() => void distribute(0)}
    />
    <Button size="small" icon={Down} label="Space evenly down" onclick={() => void distribute(1)} />
  {/if}
  <Menu entries={menuEntries()}>
    {#snippet trigger(props)}<Button
        size="small"
        icon={More}
        label="More actions"
        {...props}
      />{/snippet}
  </Menu>
</div>

<style>
  div {
    position: absolute;
    bottom: 10px;
    left: 50%;
    z-index: 3;
    display: flex;
    gap: 3px;
    padding: 3px;
    border-radius: 9px;
    background: var(--raised);
    box-shadow: var(--shadow-float);
    translate: -50%;
  }
</style>
