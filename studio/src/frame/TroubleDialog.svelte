<!-- @component Asks what to do with an edit that could not be saved, and shows what was typed. -->
<script lang="ts">
  import { asText, type Value } from "@/game/values";
  import { mine, typedIn } from "@/state/conflicts";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import TextInput from "@/ui/TextInput.svelte";

  const MOST_SHOWN = 20;
  /** It waits for a pause in the typing, which may mend the matter and must not press a button. */
  const MS_OF_CALM = 900;

  let trouble = $state.raw<typeof edits.trouble>(null);
  $effect(() => {
    const now = edits.trouble;
    if (!now?.edit.group) return void (trouble = now);
    const timer = setTimeout(() => (trouble = now), MS_OF_CALM);
    return () => clearTimeout(timer);
  });

  const conflicts = $derived(trouble?.failure.conflicts ?? []);
  const typed = $derived(
    trouble?.edit.changes.flatMap((change) => asText(typedIn(change)) || []).join("\n") ?? "",
  );
</script>

{#snippet version(label: string, value: Value | null)}
  <Field {label}>
    {#snippet children(id)}<TextInput
        {id}
        multiline
        readonly
        value={asText(value)}
        placeholder="Empty"
      />{/snippet}
  </Field>
{/snippet}

{#if trouble && conflicts.length}
  <Dialog
    open
    insistent
    width={620}
    title="Which version do you want to keep?"
    description={trouble.failure.error}
  >
    {#each conflicts.slice(0, MOST_SHOWN) as conflict, index (index)}
      <h3>{[game.card(conflict.card ?? "")?.title ?? [], conflict.path].flat().join(" › ")}</h3>
      {#if conflict.yours !== null || conflict.theirs !== null}
        <div class="versions">
          {@render version("Theirs, in the file now", conflict.theirs)}
          {@render version("Yours", mine(trouble.edit, conflict))}
        </div>
      {/if}
    {/each}
    {#if conflicts.length > MOST_SHOWN}<p class="quiet">
        And {conflicts.length - MOST_SHOWN} more.
      </p>{/if}
    {#snippet actions()}
      <Button onclick={() => edits.keepTheirs(conflicts)}>Keep theirs</Button>
      <Button kind="primary" onclick={() => edits.keepMine(conflicts)}>Keep mine</Button>
    {/snippet}
  </Dialog>
{:else if trouble}
  <Dialog
    open
    insistent
    width={480}
    title="This could not be saved"
    description={trouble.failure.error}
  >
    {#if typed}{@render version("What you typed", typed)}{:else}<p>
        It concerns {trouble.edit.what}.
      </p>{/if}
    {#snippet actions()}
      <Button kind="danger" onclick={edits.discard}>Discard it</Button>
      <Button kind="primary" onclick={edits.tryAgain}>Try again</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .versions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
</style>
