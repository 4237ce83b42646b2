<script lang="ts">
  import { designCatalogue } from "@/gallery/catalogue";
  import DesignGallery from "@/gallery/DesignGallery.svelte";
  import DesignTrial from "@/gallery/DesignTrial.svelte";
  import ThemeChoice from "@/gallery/ThemeChoice.svelte";
  import { designTrials } from "@/gallery/trials.svelte";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import type { DeckProps } from "./session.svelte";

  let { session, view, sheet, deck }: DeckProps = $props();

  let isChoosing = $state(false);
  let picked = $state("");
  const hasOthers = $derived(
    view.sheets.filter((each) => each.deck && !each.isFinished).length > 1,
  );

  const trials = designTrials(() => {
    const request = { id: session.id, deck: deck.state.name };
    return isChoosing ? (design) => call("import.try_design", { ...request, design }) : null;
  });

  function useForAll() {
    isChoosing = false;
    const sheets = Object.entries(session.choices.sheets ?? {}).map(([id, own]) => [
      id,
      { ...own, design: null },
    ]);
    session.choose({ design: picked, sheets: Object.fromEntries(sheets) });
  }

  function use() {
    if (!hasOthers) return useForAll();
    isChoosing = false;
    session.chooseFor(sheet.id, { design: picked });
  }
</script>

<Field label="Design" inline>
  {#snippet children(id)}
    <button {id} class="input" onclick={() => ([picked, isChoosing] = [deck.design, true])}>
      <span class="clipped spacer">
        {#await designCatalogue() then { designs }}
          {designs.find(({ name }) => name === deck.design)?.title}
        {/await}
      </span>
      <span class="opens">Change</span>
    </button>
  {/snippet}
</Field>
<Field label="Theme" inline>
  {#snippet children(id)}
    <ThemeChoice
      {id}
      value={session.choices.theme ?? ""}
      onchange={(theme) => session.choose({ theme: theme || null })}
    />
  {/snippet}
</Field>

<Dialog bind:open={isChoosing} title="Choose a design" width={940}>
  <DesignGallery bind:value={picked} onconfirm={use} sizeOf={(name) => trials.get(name)}>
    {#snippet picture(name)}<DesignTrial
        preview
        deck={deck.state}
        trial={trials.get(name)}
      />{/snippet}
  </DesignGallery>
  {#snippet actions()}
    <Button onclick={() => (isChoosing = false)}>Cancel</Button>
    {#if hasOthers}<Button onclick={useForAll}>Use for all decks</Button>{/if}
    <Button kind="primary" onclick={use}>
      {hasOthers ? `Use for ${sheet.title}` : "Use this design"}
    </Button>
  {/snippet}
</Dialog>
