<!-- @component The words that have no column, each beside its translation. -->
<script lang="ts">
  import type { OtherWord } from "@/protocol";
  import { newGroup } from "@/state/edits.svelte";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { languageName } from "@/ui/words";
  import TypedText from "@/values/TypedText.svelte";
  import { idOf, type OtherWords } from "./words.svelte";

  const PLACES: Record<OtherWord["place"], string> = {
    game: "The game",
    cards: "On the cards",
    keywords: "Keywords",
    box: "On the box",
    rulebook: "In the rulebook and the booklet",
    sheets: "In the margins of the card sheets",
  };
  const AT_A_TIME = 100;

  let { words, onclose }: { words: OtherWords; onclose: () => void } = $props();

  let group = newGroup();
  let list = $state<HTMLElement>();
  let most = $state(AT_A_TIME);
  const languages = $derived([...new Set(words.all.map(({ language }) => language))]);
  const rows = $derived(
    Object.keys(PLACES)
      .flatMap((place) => [
        ...Map.groupBy(
          words.all.filter((word) => word.place === place),
          ({ source, path }) => (path[0] === "title" ? "" : source),
        ),
      ])
      .flatMap(([key, own]) => (own[0] ? { key, own, first: own[0] } : [])),
  );

  /** Without `from`, the first that is empty. */
  function goOn(from?: Element) {
    const fields = [...(list?.querySelectorAll("textarea") ?? [])];
    const later = fields.slice(fields.findIndex((field) => field === from) + 1);
    const next = later.find((field) => !field.value);
    if (next || most >= rows.length) return (next ?? later[0])?.focus();
    most += AT_A_TIME;
    setTimeout(() => goOn(from));
  }
  $effect(() => {
    if (list) setTimeout(goOn);
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    goOn(event.target as Element);
  }
</script>

<Dialog
  open
  title="Other words"
  description="Translate each once, and it changes wherever it prints. Keep what is in {'{braces}'}. Enter goes to the next that is missing."
  width={400 + 280 * Math.max(1, languages.length)}
  {onclose}
>
  {#if words.error}<Notice tone="error">{words.error}</Notice>{/if}
  {#if rows.length}
    <div class="words" style:--columns={languages.length + 1} bind:this={list}>
      {#each rows.slice(0, most) as { key, own, first }, at (first.place + key)}
        {#if first.place !== rows[at - 1]?.first.place}
          <h3>{PLACES[first.place]}</h3>
          {#each languages as code (code)}<span class="small quiet language">
              {languageName(code)}
            </span>{/each}
        {/if}
        <span class="source" dir="auto">
          {first.source}{#if first.path[0] === "title"}<span class="quiet">&nbsp;(title)</span>{/if}
        </span>
        {#each own as word (idOf(word))}
          <div style:grid-column={languages.indexOf(word.language) + 2}>
            <TypedText
              multiline
              aria-label="{languageName(word.language)}: {word.source}"
              lang={word.language}
              placeholder="Missing"
              value={word.text}
              onfocus={() => (group = newGroup())}
              oninput={(text) => words.type(word, text, group)}
              {onkeydown}
            />
            {#if word.text && word.isUnprinted}
              <p class="row small quiet">
                Some cards do not use this yet.
                <Button size="small" onclick={() => words.type(word, word.text, newGroup())}>
                  Use it
                </Button>
              </p>
            {/if}
          </div>
        {/each}
      {/each}
    </div>
  {/if}
  {#if rows.length > most}<Button onclick={() => (most += AT_A_TIME)}>Show more</Button>{/if}
  {#snippet actions()}
    <span class="spacer quiet" role="status">
      {#if rows.length}{words.missing.length.toLocaleString("en")} missing{/if}
    </span>
    <Button kind="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .words {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 6px 12px;
    align-items: center;
  }
  h3,
  .source {
    grid-column: 1;
    overflow-wrap: anywhere;
  }
  h3,
  .language {
    padding-top: 12px;
  }
</style>
