<!-- @component The current row's card, which follows each keystroke, and what there is to know of the cell. -->
<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import PanelRight from "@lucide/svelte/icons/panel-right-open";
  import { showLanguage } from "@/game/languages";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { languageName } from "@/ui/words";
  import StaleNote from "../StaleNote.svelte";
  import { openCard } from "../view.svelte";
  import { HAS_PARTS, lockOf, takesText, translationsIn } from "./cells";
  import RowFace from "./RowFace.svelte";
  import type { Sheet } from "./sheet.svelte";

  let { sheet }: { sheet: Sheet } = $props();

  const { card, column, typing } = $derived(sheet);
  const language = $derived(column?.translation?.language);
  const typed = $derived(
    typing && typing.card?.key === card?.key && !typing.column.translation
      ? [{ path: [typing.column.field.key], value: typing.text }]
      : [],
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<aside aria-label="Card" tabindex="0" data-picture-for={card?.key}>
  {#if card && column}
    {const lock = $derived(lockOf(card, column))}
    <div class="row head">
      <h2 class="clipped spacer" dir="auto">{card.title}</h2>
      <Button
        icon={PanelRight}
        label="Open the card’s panel"
        keys="Mod+Enter"
        onclick={() => openCard(card.key, column.field.key)}
      />
    </div>
    <RowFace {card} deck={sheet.deck} {typed}>
      {#if lock}
        <Notice icon={Lock}>{lock}</Notice>
      {:else if !takesText(card, column)}
        <Notice>{HAS_PARTS}</Notice>
      {/if}
      {#each translationsIn(card, column) as translation (translation.path.join())}
        {#if translation.path.length === 1}<p class="small source" dir="auto">
            <span class="quiet">Source:</span>
            {translation.source}
          </p>{/if}
        {#if translation.state === "stale"}<StaleNote {card} {translation} />{/if}
      {/each}
      {#if language && language !== game.summary?.language}
        <Button size="small" onclick={() => showLanguage(language)}>
          Show the cards in {languageName(language)}
        </Button>
      {/if}
    </RowFace>
  {:else}
    <p class="quiet empty" id="cell-notes">
      {sheet.lock
        ? "There are no cards to show."
        : `Type here to add a ${sheet.deck.kind}, or paste rows from any spreadsheet.`}
    </p>
  {/if}
</aside>

<style>
  aside {
    flex: none;
    width: clamp(250px, 22vw, 380px);
    overflow: hidden auto;
    border-left: 1px solid var(--line);
    outline-offset: -2px;
    background: var(--panel);
  }
  .head {
    height: 39px;
    padding: 0 6px 0 14px;
  }
  .source {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .empty {
    padding: 80px 28px;
    text-align: center;
  }
</style>
