<!-- @component The decks, as the tabs of a workbook. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import AddDeckButton from "@/growing/AddDeckButton.svelte";
  import { filters } from "@/state/filters.svelte";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import { counted } from "@/ui/words";
  import { spotsIn } from "./areas";
  import { sort, type Sheet } from "./sheet.svelte";

  let { sheet, show }: { sheet: Sheet; show: (deck: string) => void } = $props();

  const rows = $derived(Map.groupBy(filters.deck.value ? [] : filters.cards, (card) => card.deck));
  const summary = $derived.by(() => {
    const texts = spotsIn(sheet.area)
      .flat()
      .map((spot) => sheet.textAt(spot));
    const numbers = texts
      .filter((text) => text.trim())
      .map(Number)
      .filter(Number.isFinite);
    const sum = numbers.reduce((all, each) => all + each, 0);
    if (texts.length < 2) return sort.value ? "Sorted here only. The file keeps its order." : "";
    return (
      counted(texts.length, "cell") +
      (numbers.length > 1 ? ` · Sum ${sum.toLocaleString("en")}` : "")
    );
  });
  const rename = () => (sheet.question = { kind: "rename_deck" });
</script>

<div class="row foot">
  <nav class="row" aria-label="Decks">
    {#each game.decks as { name } (name)}
      {const isShown = $derived(name === sheet.deck.name)}
      <div class={["row tab", { shown: isShown }]}>
        <button
          class="row"
          aria-current={isShown}
          onclick={() => isShown || show(name)}
          ondblclick={() => isShown && rename()}
        >
          <span class="clipped" dir="auto">{name}</span>
          {#if !filters.deck.value}<span class="small quiet">
              {(rows.get(name)?.length ?? 0).toLocaleString("en")}
            </span>{/if}
        </button>
        {#if isShown}<Button
            size="small"
            icon={Pencil}
            label="Rename this deck"
            onclick={rename}
          />{/if}
      </div>
    {/each}
  </nav>
  <AddDeckButton />
  <p class="clipped spacer small quiet">{summary}</p>
</div>

<style>
  .foot {
    flex: none;
    gap: 4px;
    padding-right: 12px;
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
  nav {
    gap: 0;
    overflow: auto hidden;
  }
  .tab {
    flex: none;
    gap: 0;
    border-right: 1px solid var(--line);
    &:hover {
      background: var(--hover);
    }
    & > button:first-child {
      max-width: 220px;
      height: 36px;
      padding: 0 14px;
      outline-offset: -2px;
    }
  }
  .tab.shown {
    padding-right: 6px;
    background: var(--panel);
    box-shadow: inset 0 2px var(--accent);
    color: var(--accent-ink);
    font-weight: 600;
    & > button:first-child {
      padding-right: 4px;
    }
  }
  p {
    text-align: end;
  }
</style>
