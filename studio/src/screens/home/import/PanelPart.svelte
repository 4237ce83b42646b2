<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** Its title stays at the panel's foot while the part itself is out of sight below. */
    peeks?: boolean;
    children: Snippet;
  }
  let { title, peeks = false, children }: Props = $props();

  let body: HTMLElement;
</script>

<h3 class={{ peeks }}>
  {#if peeks}
    <button
      class="row"
      onclick={() => body.scrollIntoView({ behavior: "smooth", block: "nearest" })}
    >
      <span class="clipped spacer">{title}</span><ChevronDown />
    </button>
  {:else}
    {title}
  {/if}
</h3>
<div class="stack" bind:this={body}>{@render children()}</div>

<style>
  h3 {
    padding: 12px 16px 8px;
    border-top: 1px solid var(--line);
    &:first-child {
      border-top: 0;
    }
  }
  .peeks {
    position: sticky;
    bottom: 0;
    background: var(--panel);
  }
  button {
    width: 100%;
    text-align: start;
  }
  div {
    gap: 8px;
    padding: 0 16px 14px;
    scroll-margin-top: 40px;
  }
</style>
