<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { DropdownMenu as Menu } from "bits-ui";
  import { keysLabel } from "./keys";
  import type { MenuAction, MenuEntry } from "./types";

  let { entries }: { entries: MenuEntry[] } = $props();
</script>

{#snippet line(action: MenuAction)}
  {#if action.icon}<action.icon />{/if}
  <span class="clipped spacer">{action.label}</span>
  {#if action.keys}<kbd class="quiet">{keysLabel(action.keys)}</kbd>{/if}
  {#if action.checked}<Check />{/if}
{/snippet}

{#each entries as entry, index (index)}
  {#if entry === "separator"}
    <div role="separator"></div>
  {:else if "heading" in entry}
    <p class="small quiet" role="presentation">{entry.heading}</p>
  {:else if entry.checked === undefined}
    <Menu.Item
      class="option"
      data-tone={entry.danger ? "error" : undefined}
      disabled={entry.disabled}
      onSelect={entry.run}
    >
      {@render line(entry)}
    </Menu.Item>
  {:else}
    <Menu.CheckboxItem
      class="option"
      checked={entry.checked}
      disabled={entry.disabled}
      onSelect={entry.run}
    >
      {@render line(entry)}
    </Menu.CheckboxItem>
  {/if}
{/each}

<style>
  div {
    height: 1px;
    margin: 4px -4px;
    background: var(--line-strong);
    opacity: 0.6;
  }
  p {
    padding: 4px 8px 2px;
    font-weight: 500;
  }
  kbd {
    margin-left: 16px;
  }
</style>
