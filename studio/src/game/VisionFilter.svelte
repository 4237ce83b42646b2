<!-- @component Shows the cards inside it as they look in grey, or to a colour-blind player. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { latest } from "@/state/latest.svelte";

  let { name, children }: { name: string; children: Snippet } = $props();

  const id = $props.id();
  const views = latest("vision.views", () => (name ? {} : null));
  const rows = $derived(views.reply?.matrices[name]);
</script>

<div style:display="contents" style:--vision={rows && `url(#${id})`}>{@render children()}</div>
{#if rows}
  <svg class="unseen" aria-hidden="true">
    <filter {id}>
      <feColorMatrix values={[...rows.flatMap((row) => [...row, 0, 0]), 0, 0, 0, 1, 0].join(" ")} />
    </filter>
  </svg>
{/if}
