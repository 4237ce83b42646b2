<!-- @component A field's translations, under it in the card's panel. -->
<script lang="ts">
  import type { CardState, DeckState, FieldState, TranslationState } from "@/protocol";
  import { edits, newGroup } from "@/state/edits.svelte";
  import Badge from "@/ui/Badge.svelte";
  import Field from "@/ui/Field.svelte";
  import { languageName } from "@/ui/words";
  import RichText from "@/values/RichText.svelte";
  import { kindOf } from "@/values/kinds";
  import TypedText from "@/values/TypedText.svelte";
  import StaleNote from "./StaleNote.svelte";
  import { translationChange, translationLock, translationsOf } from "./translations.svelte";

  let { card, deck, field }: { card: CardState; deck: DeckState; field: FieldState } = $props();

  let group = newGroup();
  const translations = $derived(
    deck.translations.flatMap((each) =>
      each.field === field.key ? translationsOf(card, each.language, field.key) : [],
    ),
  );

  function type(now: TranslationState, text: string) {
    const what = `the change to the ${languageName(now.language)} of ${card.title}`;
    void edits.save(what, [translationChange(card, now, text)], { group, more: true });
  }
</script>

{#each translations as each (each.language + each.path.join())}
  {const language = $derived(languageName(each.language))}
  {const readonly = $derived(Boolean(translationLock(card, deck, each.language, field.key)))}
  <div class="stack" onfocusin={() => (group = newGroup())}>
    <Field
      label={each.path.length > 1
        ? `${language}: ${each.source}`
        : `${language} ${field.label.toLowerCase()}`}
    >
      {#snippet actions()}{#if each.state === "missing"}<Badge tone="note">
            Missing
          </Badge>{/if}{/snippet}
      {#snippet children(id)}
        {#if !readonly && kindOf(field, each.source) === "rich"}
          <RichText
            {id}
            lang={each.language}
            value={each.text}
            oninput={(text) => type(each, text)}
          />
        {:else}
          <TypedText
            {id}
            multiline
            lang={each.language}
            value={each.text}
            {readonly}
            oninput={(text) => type(each, text)}
          />
        {/if}
      {/snippet}
    </Field>
    {#if each.state === "stale"}<StaleNote {card} translation={each} />{/if}
  </div>
{/each}

<style>
  div {
    grid-column: 1 / -1;
    gap: 6px;
    padding-left: 10px;
    border-left: 2px solid var(--line);
  }
</style>
