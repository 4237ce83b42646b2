<script lang="ts" generics="T extends string">
  import { Tabs } from "bits-ui";
  import type { Snippet } from "svelte";
  import type { Choice } from "./types";

  interface Props {
    value: T;
    tabs: Choice<T>[];
    label: string;

    /** The chosen tab's content, which fills the height that is left. */
    children: Snippet<[T]>;
  }
  let { value = $bindable(), tabs, label, children }: Props = $props();
</script>

<Tabs.Root class="tabs" bind:value={() => value, (wanted) => (value = wanted as T)}>
  <div class="row strip">
    <Tabs.List class="row spacer" aria-label={label}>
      {#each tabs as tab (tab.value)}
        <Tabs.Trigger class="row" value={tab.value} disabled={tab.disabled}>
          {#if tab.icon}<tab.icon />{/if}{tab.label}
          {#if tab.detail}<span class="quiet small">{tab.detail}</span>{/if}
        </Tabs.Trigger>
      {/each}
    </Tabs.List>
  </div>
  {#key value}<Tabs.Content {value}>{@render children(value)}</Tabs.Content>{/key}
</Tabs.Root>

<style>
  :global(.tabs),
  :global(.tabs > [role="tabpanel"]) {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    outline-offset: -2px;
  }
  :global(.tabs > [role="tabpanel"]) {
    overflow: auto;
  }
  .strip {
    flex: none;
    padding: 0 8px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .strip :global([role="tab"]) {
    gap: 6px;
    height: 40px;
    padding: 0 6px;
    outline-offset: -4px;
    color: var(--quiet);
    font-weight: 500;
    white-space: nowrap;
  }
  .strip :global([role="tab"]:hover) {
    color: var(--ink);
  }
  .strip :global([aria-selected="true"]) {
    color: var(--ink);
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
