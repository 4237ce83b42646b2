<!-- @component Offers to leave out a row of units or notes under the headings. -->
<script lang="ts">
  import type { ImportSheet } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import type { ImportSession } from "./session.svelte";

  let { session, sheet }: { session: ImportSession; sheet: ImportSheet } = $props();

  const isSkipped = $derived(Boolean(session.choicesFor(sheet.id).skipsNotes));
</script>

{#if sheet.notesRow}
  <Notice tone={isSkipped ? "good" : "warning"}>
    Row {sheet.notesRow.line}
    {isSkipped ? "is left out" : "looks like units or notes, and not like a card"}:
    <i dir="auto">{sheet.notesRow.cells.join(", ")}</i>
    {#snippet actions()}
      <Button size="small" onclick={() => session.chooseFor(sheet.id, { skipsNotes: !isSkipped })}>
        {isSkipped ? "Make it a card" : "Leave it out"}
      </Button>
    {/snippet}
  </Notice>
{/if}
