<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import { worstOf } from "@/game/counts";
  import { asText, valueAt } from "@/game/values";
  import type { CardState, DeckState, FindingState } from "@/protocol";
  import { edits, newGroup } from "@/state/edits.svelte";
  import { route } from "@/state/route.svelte";
  import Notice from "@/ui/Notice.svelte";
  import ValueField from "@/values/ValueField.svelte";
  import FieldTranslations from "./FieldTranslations.svelte";

  /** The others come between, as in the file, and what is worked out comes last. */
  const RANKS: Record<string, number> = { title: -2, text: -1, copies: 1 };

  let { card, deck, findings }: { card: CardState; deck: DeckState; findings: FindingState[] } =
    $props();

  let form = $state<HTMLElement>();
  let group = newGroup();
  const values = $derived(edits.valuesOf(card));
  const rank = ({ role, locked }: DeckState["fields"][number]) =>
    locked ? 2 : (RANKS[role ?? ""] ?? 0);
  const fields = $derived(
    deck.fields
      .filter(({ key }) => !deck.translations.some(({ column }) => column === key))
      .sort((a, b) => rank(a) - rank(b)),
  );

  // A finding, a new card or Enter in the grid leads to a field. "*" is the first.
  $effect(() => {
    const wanted = route.get("field");
    if (!wanted || !form) return;
    const holder = form.querySelector(`[data-field="${CSS.escape(wanted)}"]`) ?? form;
    const control =
      holder.querySelector<HTMLElement>("input, textarea, [role=textbox], [role=combobox]") ??
      holder.querySelector("button");
    control?.focus();
    if (control instanceof HTMLTextAreaElement && /^New card/.test(control.value)) control.select();
    else if (control?.isContentEditable && /^New card/.test(control.textContent))
      getSelection()?.selectAllChildren(control);
    route.set({ field: null });
  });
</script>

<div class="fields" bind:this={form} onfocusin={() => (group = newGroup())}>
  {#if card.locked}<Notice icon={Lock}>{card.locked}</Notice>{/if}
  {#each fields as field (field.key)}
    {const lock = $derived(asText(valueAt(card.locks, [field.key])))}
    <ValueField
      {field}
      value={valueAt(values, [field.key])}
      readonly={Boolean(card.locked || lock)}
      help={lock}
      tone={worstOf(findings.filter((finding) => finding.field === field.key))}
      onchange={(path, value, isTyped) =>
        edits.setValue(card, [field.key, ...path], value, isTyped ? { group, more: true } : {})}
    />
    <FieldTranslations {card} {deck} {field} />
  {/each}
  <p class="small quiet">From {card.file}</p>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px 12px;
    padding: 12px 16px 16px;
  }
  .fields > :global(.notice),
  p {
    grid-column: 1 / -1;
  }
</style>
