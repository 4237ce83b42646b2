<!-- @component A rule that is being made or changed, with its numbers as it stands. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import Button from "@/ui/Button.svelte";
  import Field from "@/ui/Field.svelte";
  import { hasMod } from "@/ui/keys";
  import Notice from "@/ui/Notice.svelte";
  import Select from "@/ui/Select.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { toastError } from "@/ui/toasts.svelte";
  import type { Choice } from "@/ui/types";
  import { capitalized } from "@/ui/words";
  import PlayersBlanks from "../settings/PlayersBlanks.svelte";
  import { useCheck } from "../context.svelte";
  import { factsOf } from "./decks";
  import type { Draft } from "./drafts.svelte";
  import { STATE_WORDS, toneOf } from "./outcomes";
  import SentenceBlanks from "./SentenceBlanks.svelte";
  import { type Kind, KINDS, newSentence, type Sentence } from "./sentences";

  interface Props {
    draft: Draft;
    /** The rule that it was changing is no longer there. */
    isOrphan?: boolean;
    onend: (id: string) => void;
  }
  let { draft = $bindable(), isOrphan = false, onend }: Props = $props();

  const SEVERITIES: Choice<Sentence["severity"]>[] = [
    { value: "error", label: "An error", detail: "stops printing" },
    { value: "warning", label: "A warning" },
    { value: "note", label: "A note" },
  ];

  const check = useCheck();
  let isShown = true;
  onDestroy(() => (isShown = false));
  const asked = $derived({
    was: isOrphan ? null : draft.was,
    sentence: draft.sentence,
    text: draft.text,
  });
  const trial = latest("check.try_rule", () => ({ game: game.id, draft: asked }), { live: true });
  const outcome = $derived(trial.reply?.outcome);
  const dealsHands = $derived(
    draft.sentence?.kind === "deal" || (draft.sentence?.kind === "odds" && draft.sentence.everyone),
  );
  const lackedPlayers = !check.words?.mostPlayers;

  function chooseKind(kind: Kind) {
    if (!draft.sentence) return;
    const { deck, name, severity, where } = draft.sentence;
    const fresh = newSentence(kind, factsOf(deck, check.words));
    draft.sentence = { ...fresh, name, severity, where: where.length ? where : fresh.where };
  }

  async function save() {
    const what = asked.was === null ? "adding a rule" : "the change to a rule";
    const own = draft;
    function onfailure({ error }: { error: string }) {
      own.refusal = error;
      if (!isShown) toastError(`The rule is not saved, and waits under Rules. ${error}`);
      return true;
    }
    [own.isSaving, own.refusal] = [true, ""];
    if (await edits.save(what, [{ kind: "save_rule", draft: asked }], { onfailure })) onend(own.id);
    else own.isSaving = false;
  }

  function onkeydown(event: KeyboardEvent) {
    const isSubmit =
      event.key === "Enter" && (event.target instanceof HTMLInputElement || hasMod(event));
    if (isSubmit && !draft.isSaving) void save();
  }

  function arrive(form: HTMLElement) {
    form.querySelector<HTMLElement>("textarea, .sentence button")?.focus({ preventScroll: true });
    form.scrollIntoView({ block: "nearest" });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="stack form" role="group" aria-label="Rule" {onkeydown} {@attach arrive}>
  {#if isOrphan && !draft.isSaving}<Notice tone="warning">
      This rule was changed or removed elsewhere. You can add your version beside it.
    </Notice>{/if}
  {#if draft.sentence}
    <div class="row">
      <Select
        compact
        label="Kind of rule"
        choices={KINDS}
        bind:value={() => draft.sentence?.kind ?? "count", chooseKind}
      />
      <span class="spacer"></span>
      <Button
        kind="ghost"
        size="small"
        disabled={!trial.reply?.text || trial.isLoading}
        onclick={() => ([draft.text, draft.sentence] = [trial.reply?.text ?? "", null])}
      >
        Edit as text
      </Button>
    </div>
    <div class="stack blanks"><SentenceBlanks bind:sentence={draft.sentence} /></div>
    {#if dealsHands && lackedPlayers}<PlayersBlanks />{/if}
  {:else}
    <Field
      label="The rule as it is written"
      help="A field is card.price, a param is params.hand, and a deck’s size is {game.decks[0]?.name.replaceAll(
        '-',
        '_',
      )}.count."
    >
      {#snippet children(id)}<TextInput
          {id}
          multiline
          spellcheck={false}
          style="font: var(--text-small) / 1.7 var(--mono)"
          bind:value={draft.text}
        />{/snippet}
    </Field>
  {/if}
  <div role="status" aria-label="Numbers">
    <Notice
      tone={outcome && !trial.error
        ? toneOf(outcome, draft.sentence?.severity ?? "error")
        : "plain"}
    >
      {#if trial.error || !outcome}
        {trial.error ?? "Counting…"}
      {:else}
        <b>{STATE_WORDS[outcome.state]}.</b>
        {capitalized(outcome.figures)}
        {#each outcome.doubts as doubt, at (at)}<p>{doubt}</p>{/each}
      {/if}
    </Notice>
  </div>
  {#if draft.sentence}
    <div class="more">
      <Field label="Name">
        {#snippet children(id)}{#if draft.sentence}<TextInput
              {id}
              placeholder={trial.reply?.words}
              bind:value={draft.sentence.name}
            />{/if}{/snippet}
      </Field>
      <Field label="If it does not hold">
        {#snippet children(id)}{#if draft.sentence}<Select
              {id}
              choices={SEVERITIES}
              bind:value={draft.sentence.severity}
            />{/if}{/snippet}
      </Field>
    </div>
  {/if}
  <div class="row">
    <p class="spacer wrong" role="alert">{draft.refusal}</p>
    <Button onclick={() => onend(draft.id)}>Cancel</Button>
    <Button kind="primary" onclick={save}>
      {asked.was === null ? "Add this rule" : "Save the rule"}
    </Button>
  </div>
</div>

<style>
  .form {
    padding: 16px;
    scroll-margin: 60px;
    border-radius: var(--radius-large);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .blanks {
    gap: 10px;
    padding: 4px 0;
  }
  .more {
    display: grid;
    grid-template-columns: 1fr 170px;
    gap: 12px;
  }
</style>
