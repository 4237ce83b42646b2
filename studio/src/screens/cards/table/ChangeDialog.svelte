<!-- @component Tries a change on the server, tells what it would do and what it cannot, and then makes it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { onDestroy } from "svelte";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import { call, type RequestOf } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { listed, messageOf } from "@/ui/words";

  interface Props {
    title: string;
    description?: string;
    /** Null while there is nothing to try. */
    change: RequestOf<"table.foresee">["change"] | null;
    /** Completes "Undo …". */
    what: string;
    yes: string;
    danger?: boolean;
    ondone?: () => void;
    onclose: () => void;
    children?: Snippet;
  }
  let { title, description, change, what, yes, danger, ondone, onclose, children }: Props =
    $props();

  const form = $props.id();
  let isSaving = $state(false);
  /** Once it has been closed, nothing more is begun, and a refusal is told elsewhere. */
  let isOpen = true;
  onDestroy(() => (isOpen = false));
  let refusal = $derived<string | null>(change && null);
  const foreseen = latest(
    "table.foresee",
    () => (isSaving ? null : change) && change && { game: game.id, change },
  );
  const error = $derived(refusal ?? foreseen.error);
  const { notes = [], left = [] } = $derived<{ notes?: string[]; left?: string[] }>(
    (!error && foreseen.reply?.consequences) || {},
  );

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!change || isSaving) return;
    // Saving may take this dialog off the page, and its props with it.
    const [wanted, name, seen, done, close] = [change, what, left.length, ondone, onclose];
    const onfailure = (failure: { error: string }) => isOpen && Boolean((refusal = failure.error));
    const [save, id] = [edits.saver(), game.id];
    isSaving = true;
    try {
      // Enter may come before what is left over has been shown.
      await edits.settled();
      const { consequences } = await call("table.foresee", { game: id, change: wanted });
      if (
        !isOpen ||
        consequences.left.length > seen ||
        !(await save(name, [wanted], { onfailure }))
      )
        return;
      done?.();
      close();
    } catch (failure) {
      refusal = messageOf(failure);
    } finally {
      isSaving = false;
    }
  }
</script>

<Dialog open {title} {description} width={480} {onclose}>
  <form class="stack" id={form} {onsubmit}>
    {@render children?.()}
    {#if error}
      <Notice tone="error">{error}</Notice>
    {:else if foreseen.reply?.files.length}
      <p class="quiet">This changes {listed(foreseen.reply.files)}. {notes.join(" ")}</p>
    {/if}
    {#if left.length}
      <Notice tone="warning">
        <b>Look at {left.length > 1 ? "these" : "this"} afterwards</b>
        <ul>
          {#each left as line (line)}<li>{line}</li>{/each}
        </ul>
      </Notice>
    {/if}
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button
      type="submit"
      {form}
      kind={danger ? "danger" : "primary"}
      aria-busy={isSaving}
      disabled={!change}
    >
      {yes}{left.length ? " anyway" : ""}
    </Button>
  {/snippet}
</Dialog>

<style>
  form {
    overflow-wrap: anywhere;
  }
  ul {
    margin: 4px 0 0;
    padding-left: 16px;
  }
</style>
