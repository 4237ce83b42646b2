<!-- @component A heading, the usual things under it, and the rest behind its button. -->
<script lang="ts">
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Plus from "@lucide/svelte/icons/plus";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** The names of what is folded away. */
    folded?: string[];
    isEmpty?: boolean;
    isOpen?: boolean;
    children: Snippet;
  }
  let {
    title,
    folded = [],
    isEmpty = false,
    isOpen = $bindable(false),
    children,
  }: Props = $props();
</script>

<section aria-label={title}>
  <h3>
    {#if folded.length}
      <button
        class="row"
        aria-expanded={isOpen}
        title={isOpen ? "Show less" : folded.join(", ")}
        onclick={() => (isOpen = !isOpen)}
      >
        <span class={["spacer", { quiet: isEmpty && !isOpen }]}>{title}</span>
        {#if isOpen}<ChevronUp />{:else if isEmpty}<Plus />{:else}<span
            class="more"
            aria-hidden="true"
          >
            More
          </span><Ellipsis />{/if}
      </button>
    {:else}{title}{/if}
  </h3>
  {#if !isEmpty || isOpen}<div class="rows">{@render children()}</div>{/if}
</section>

<style>
  section {
    border-bottom: 1px solid var(--line);
  }
  h3 {
    padding: 0 12px;
    font-size: var(--text-small);
    line-height: 36px;
  }
  button {
    gap: 4px;
    width: 100%;
    color: var(--quiet);
    text-align: start;
    outline-offset: -2px;
    &:hover,
    & .spacer:not(.quiet) {
      color: var(--ink);
    }
  }
  .more {
    font-weight: 400;
  }
  .rows {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px 2px;
    padding: 0 4px 12px 12px;
    & > :global(:not(.half)) {
      grid-column: 1 / -1;
    }
    & > :global(:not(.property)) {
      margin-right: 8px;
    }
  }
</style>
