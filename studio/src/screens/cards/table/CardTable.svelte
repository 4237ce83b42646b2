<!-- @component One deck as a spreadsheet, with the current row's card beside it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { DeckState } from "@/protocol";
  import { filters } from "@/state/filters.svelte";
  import { route } from "@/state/route.svelte";
  import { selection } from "@/state/selection.svelte";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import DeckTabs from "./DeckTabs.svelte";
  import FindBar from "./FindBar.svelte";
  import KeptNotice from "./KeptNotice.svelte";
  import LanguageDialog from "./LanguageDialog.svelte";
  import NameDialog from "./NameDialog.svelte";
  import RowCard from "./RowCard.svelte";
  import { Sheet } from "./sheet.svelte";
  import SheetView from "./SheetView.svelte";
  import TableBar from "./TableBar.svelte";
  import { otherWords } from "./words.svelte";
  import WordsDialog from "./WordsDialog.svelte";

  let { deck, show }: { deck: DeckState; show: (deck: string) => void } = $props();

  const sheet = new Sheet(() => deck);
  const words = otherWords();
  const opened = $derived(route.get("card"));

  function goTo(isWanted: (key: string) => boolean) {
    const row = sheet.cards.findIndex(({ key }) => isWanted(key));
    if (row < 0 || row === sheet.cursor.row) return;
    sheet.place({ ...sheet.cursor, row });
    sheet.reveal(sheet.cursor);
  }

  onMount(() => {
    goTo(selection.has);
    if (!opened) sheet.focus();
  });
  // The panel has its own buttons for the next card.
  $effect(() => {
    const key = opened;
    untrack(() => (key ? goTo((each) => each === key) : sheet.focus()));
  });

  function close() {
    sheet.question = null;
    setTimeout(sheet.focus);
  }
</script>

<div class="card-table">
  <div class="main">
    <TableBar {sheet} {words} />
    {#if sheet.isFinding}<FindBar {sheet} />{/if}
    {#each deck.elsewhere as kept (kept.source)}<KeptNotice {kept} />{/each}
    {#if filters.isActive && !sheet.filledRows}
      <Notice banner>
        No card of this deck matches the search and the filters.
        {#snippet actions()}<Button size="small" onclick={filters.clear}>
            Show all cards
          </Button>{/snippet}
      </Notice>
    {/if}
    <SheetView {sheet} />
    <DeckTabs {sheet} {show} />
  </div>
  {#if !opened}<RowCard {sheet} />{/if}
</div>

{#if sheet.question?.kind === "add_language"}
  <LanguageDialog onclose={close} />
{:else if sheet.question?.kind === "other_words"}
  <WordsDialog {words} onclose={close} />
{:else if sheet.question}
  <NameDialog {sheet} question={sheet.question} {show} onclose={close} />
{/if}

<style>
  .card-table {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
</style>
