<script lang="ts">
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";
  import { questions } from "./questions.svelte";
</script>

{#each questions.waiting.slice(0, 1) as { title, text, yes, no, danger, answer } (answer)}
  <Dialog open {title} description={text} onclose={() => answer(false)}>
    {#snippet actions()}
      <Button onclick={() => answer(false)}>{no ?? "Cancel"}</Button>
      <Button kind={danger ? "danger" : "primary"} onclick={() => answer(true)}>{yes}</Button>
    {/snippet}
  </Dialog>
{/each}
