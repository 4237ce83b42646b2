<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Icon } from "./types";

  interface Props {
    icon: Icon;
    title: string;
    text?: string;
    /** The buttons that lead on from here. */
    children?: Snippet;
  }
  let { icon: Picture, title, text, children }: Props = $props();
</script>

<div class="empty">
  <span><Picture /></span>
  <h2>{title}</h2>
  {#if text}<p class="quiet">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 32px 24px;
    text-align: center;
  }
  span {
    display: grid;
    place-items: center;
    width: 48px;
    height: 48px;
    margin-bottom: 8px;
    border-radius: 14px;
    background: var(--accent-soft);
    color: var(--accent-ink);
  }
  span :global(svg) {
    width: 22px;
    height: 22px;
  }
  h2 {
    font-size: var(--text-large);
  }
  p {
    max-width: 380px;
    overflow-wrap: anywhere;
  }
  .row {
    margin-top: 10px;
  }
</style>
