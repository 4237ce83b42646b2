<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, help, children }: { title: string; help?: string; children: Snippet } = $props();
</script>

<section class="stack">
  <div>
    <h3 class="clipped">{title}</h3>
    {#if help}<p class="quiet small">{help}</p>{/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    gap: 8px;
    padding: 14px 16px;
    border-bottom: 1px solid var(--line);
  }
</style>
