<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import { rowsAsFile } from "./pasted";
  import { bringFiles } from "./sending.svelte";

  let { open = $bindable() }: { open: boolean } = $props();
  let text = $state("");

  async function use() {
    await bringFiles([rowsAsFile(text)]);
    [open, text] = [false, ""];
  }
</script>

<Dialog
  bind:open
  title="Paste rows"
  description="In Google Sheets, Excel or Numbers, select your cards with their headings and copy them. Then paste them here."
  width={640}
>
  <textarea class="input" aria-label="Rows" spellcheck="false" bind:value={text}></textarea>
  {#snippet actions()}
    <Button onclick={() => (open = false)}>Cancel</Button>
    <Button kind="primary" disabled={!text.trim()} onclick={use}>Show my cards</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    height: min(260px, 40vh);
    padding: 8px 10px;
    resize: none;
    white-space: pre;
    tab-size: 16;
  }
</style>
