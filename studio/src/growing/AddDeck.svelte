<!-- @component A new deck: in a ready-made design, like one that the game has, or from a spreadsheet. -->
<script lang="ts">
  import FileSpreadsheet from "@lucide/svelte/icons/file-spreadsheet";
  import { designCatalogue } from "@/gallery/catalogue";
  import DesignGallery from "@/gallery/DesignGallery.svelte";
  import type { DesignSummary } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import { named } from "@/ui/dropped";
  import Field from "@/ui/Field.svelte";
  import Notice from "@/ui/Notice.svelte";
  import Select from "@/ui/Select.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { bringing, bringIntoGame, showDeck } from "./bringing.svelte";
  import DeckSize, { type CardSetting } from "./DeckSize.svelte";

  let { onclose }: { onclose: () => void } = $props();

  /** No deck can be called so. */
  const PLAIN = "/";
  const form = $props.id();
  let typed = $state("");
  /** The name of the deck that it is to be like, if any. */
  let like = $state("");
  let chosen = $state("standard");
  let card = $state<CardSetting | null>(null);
  let designs = $state.raw<DesignSummary[]>([]);
  let isSaving = $state(false);
  let input = $state<HTMLInputElement>();
  let chooser = $state<HTMLInputElement>();
  void designCatalogue().then((catalogue) => (designs = catalogue.designs));

  const name = $derived(typed.trim().replace(/\s+/g, " "));
  const wanted = $derived(JSON.stringify([name, like, chosen, card]));
  /** It goes when anything is changed. */
  let refusal = $derived<string>(wanted && "");
  const design = $derived(designs.find((each) => each.name === chosen));
  const starts = [
    { value: "", label: "A ready-made design" },
    ...game.decks.map(({ name }) => ({ value: name, label: `The columns and design of ${name}` })),
    { value: PLAIN, label: "A name and a text, on a plain card" },
  ];

  $effect(() => {
    const timer = setTimeout(() => input?.focus());
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (bringing.sheets) onclose();
  });

  async function add() {
    if (isSaving) return;
    if (!name) return void ((refusal = "Give the deck a name."), input?.focus());
    const [deck, close] = [name, onclose];
    const change = like
      ? { kind: "add_deck" as const, name, like: like === PLAIN ? null : like }
      : { kind: "add_designed_deck" as const, name, design: chosen, format: card };
    const onfailure = (failure: { error: string }) => Boolean((refusal = failure.error));
    isSaving = true;
    const saved = await edits.save(`adding the deck ${deck}`, [change], { onfailure });
    isSaving = false;
    if (!saved) return;
    close();
    showDeck(deck);
  }

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])].map(named);
    currentTarget.value = "";
    if (files.length) void bringIntoGame(files);
  }
</script>

<Dialog open title="Add a deck" width={like ? 560 : 1000} {onclose}>
  <div class={["parts", { alone: like }]}>
    <form class="stack" id={form} onsubmit={(event) => (event.preventDefault(), add())}>
      <Field label="Name">
        {#snippet children(id)}<TextInput {id} bind:value={typed} bind:element={input} />{/snippet}
      </Field>
      {#if refusal}<Notice tone="error">{refusal}</Notice>{/if}
      <Field
        label="Start with"
        help={like === PLAIN
          ? ""
          : like
            ? "The two decks then share one design, until you give one of them another."
            : "It takes your game’s fonts and colours, and starts with one sample card."}
      >
        {#snippet children(id)}<Select {id} choices={starts} bind:value={like} />{/snippet}
      </Field>
      {#if design && !like}<DeckSize {design} bind:card />{/if}
    </form>
    {#if !like}
      <div class="designs"><DesignGallery bind:value={chosen} onconfirm={add} /></div>
    {/if}
  </div>
  {#snippet actions()}
    <Button icon={FileSpreadsheet} onclick={() => chooser?.click()}>From a spreadsheet…</Button>
    <input bind:this={chooser} hidden type="file" multiple {onchange} />
    <span class="spacer"></span>
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" {form} kind="primary" aria-busy={isSaving}>Add</Button>
  {/snippet}
</Dialog>

<style>
  .parts {
    display: grid;
    grid-template-columns: 250px minmax(0, 1fr);
    align-items: start;
    gap: 20px;
  }
  .alone {
    display: block;
  }
  .designs {
    max-height: calc(100vh - 220px);
    padding: 4px;
    overflow-y: auto;
  }
</style>
