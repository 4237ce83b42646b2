<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";

  let { title, children }: { title: string; children?: Snippet } = $props();
</script>

<div class="toolbar">
  <Button
    icon={ArrowLeft}
    label="Back to Home"
    onclick={() => route.go("home", { import: null, start: null })}
  />
  <h2 class="clipped spacer">{title}</h2>
  {@render children?.()}
</div>

<style>
  h2 {
    font-size: var(--text-large);
  }
</style>
