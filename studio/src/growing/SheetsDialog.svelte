<!-- @component What becomes of each sheet that is brought into a game, and what that will change. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { SheetFate } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import Notice from "@/ui/Notice.svelte";
  import Select from "@/ui/Select.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import { listed } from "@/ui/words";
  import { showDeck } from "./bringing.svelte";

  const props: { uploads: string[]; onclose: () => void } = $props();
  const { uploads, onclose } = untrack(() => ({ ...props }));

  let chosen = $state<Record<string, SheetFate>>({});
  let isSaving = $state(false);
  let refusal = $state("");
  const changeWith = (fates: typeof chosen) => ({ kind: "bring_sheets" as const, uploads, fates });
  const foreseen = latest("sheets.foresee", () => ({ game: game.id, change: changeWith(chosen) }));
  const sheets = $derived(foreseen.reply?.sheets ?? []);

  const error = $derived(refusal || foreseen.error);
  const decksTo = (action: string) =>
    sheets.flatMap(({ fate }) => (fate.action === action ? [fate.deck ?? ""] : []));
  const [added, replaced] = $derived([decksTo("add"), decksTo("replace")]);
  const choices = $derived([
    { value: "add", label: "Make a new deck" },
    ...game.decks.map(({ name }) => ({
      value: `replace/${name}`,
      label: `Replace what is in the deck “${name}”`,
    })),
    { value: "skip", label: "Leave it out" },
  ]);
  const valueOf = ({ action, deck }: SheetFate) =>
    action === "replace" ? `${action}/${deck}` : action;

  function choose(sheet: string, value: string) {
    const [action, ...deck] = value.split("/");
    chosen[sheet] = { action: action as SheetFate["action"], deck: deck.join("/") };
    refusal = "";
  }

  async function bring() {
    if (isSaving) return;
    const parts = (adding: string, replacing: string) =>
      [
        added.length && `${adding} ${listed(added)}`,
        replaced.length && `${replacing} what was in ${listed(replaced)}`,
      ].filter(Boolean);
    const what = parts("adding", "replacing").join(" and ");
    const [done, first] = [`${parts("Added", "Replaced").join(". ")}.`, added[0]];
    const change = changeWith(Object.fromEntries(sheets.map(({ id, fate }) => [id, fate])));
    isSaving = true;
    const onfailure = (failure: { error: string }) => Boolean((refusal = failure.error));
    const saved = await edits.save(what, [change], { onfailure });
    isSaving = false;
    if (!saved) return;
    onclose();
    edits.offerUndo(what, done);
    if (first) showDeck(first);
  }
</script>

<Dialog
  open
  title="Bring in these cards"
  description="Your own files stay as they are, and Undo takes all of this back."
  width={520}
  {onclose}
>
  {#each sheets as { id, title, fate, notes, problem } (id)}
    {#if problem}
      <Notice tone="warning"><b dir="auto">{title}</b> gives no cards. {problem}</Notice>
    {:else}
      <Field label={title}>
        {#snippet children(field)}
          <Select
            id={field}
            {choices}
            value={valueOf(chosen[id] ?? fate)}
            onchange={(value) => choose(id, value)}
          />
          <ul class="quiet">
            {#each notes as note, index (index)}<li>{note}</li>{/each}
          </ul>
        {/snippet}
      </Field>
    {/if}
  {:else}
    {#if !error}<Spinner label="Reading your files…" />{/if}
  {/each}
  {#if error}<Notice tone="error">{error}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button
      kind="primary"
      aria-busy={isSaving}
      disabled={foreseen.isLoading || Boolean(foreseen.error) || !(added.length + replaced.length)}
      onclick={bring}
    >
      {added.length
        ? replaced.length
          ? "Add and replace"
          : "Add"
        : replaced[0]
          ? "Replace"
          : "Add"}
    </Button>
  {/snippet}
</Dialog>

<style>
  ul {
    margin: 4px 0 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
