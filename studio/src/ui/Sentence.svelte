<!-- @component One of cardgen's messages, in which backticks mark what is to be typed. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split(/`([^`]+)`/) as part, index (index)}{#if index % 2}<code>
      {part}
    </code>{:else}{part}{/if}{/each}

<style>
  code {
    padding: 0 3px;
    border-radius: 3px;
    background: var(--hover);
  }
</style>
