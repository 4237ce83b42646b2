<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "@/ui/Button.svelte";
  import AddDeck from "./AddDeck.svelte";

  let { hasWords = false }: { hasWords?: boolean } = $props();

  let isOpen = $state(false);
  const onclick = () => (isOpen = true);
</script>

{#if hasWords}
  <Button icon={Plus} {onclick}>Add a deck</Button>
{:else}
  <Button icon={Plus} label="Add a deck" {onclick} />
{/if}
{#if isOpen}<AddDeck onclose={() => (isOpen = false)} />{/if}
