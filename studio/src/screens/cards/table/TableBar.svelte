<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Languages from "@lucide/svelte/icons/languages";
  import Plus from "@lucide/svelte/icons/plus";
  import TextSearch from "@lucide/svelte/icons/text-search";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import { pressed } from "@/ui/keys";
  import Menu from "@/ui/Menu.svelte";
  import type { Icon, MenuEntry } from "@/ui/types";
  import { counted, languageName } from "@/ui/words";
  import { spotsIn } from "./areas";
  import { lookOf } from "./cells";
  import { addRow, cellMenu, columnMenu } from "./menus";
  import { hiddenLanguages, type Sheet } from "./sheet.svelte";
  import type { OtherWords } from "./words.svelte";

  let { sheet, words }: { sheet: Sheet; words: OtherWords } = $props();

  const showWords = () => (sheet.question = { kind: "other_words" });

  const hidden = $derived(hiddenLanguages.value.split(",").filter(Boolean));
  const languages: MenuEntry[] = $derived([
    ...(game.summary?.languages.length ? [{ heading: "Show beside the source" }] : []),
    ...(game.summary?.languages ?? []).map((code) => ({
      label: languageName(code),
      checked: !hidden.includes(code),
      run: () =>
        (hiddenLanguages.value = (
          hidden.includes(code) ? hidden.filter((each) => each !== code) : [...hidden, code]
        ).join()),
    })),
    ...(words.all.length ? [{ label: "Other words…", icon: Languages, run: showWords }] : []),
    {
      label: "Add a language…",
      icon: Plus,
      run: () => (sheet.question = { kind: "add_language" }),
    },
  ]);
  const undone = $derived(
    Map.groupBy(
      spotsIn(
        sheet.columns.some((each) => each.translation)
          ? sheet.whole
          : { ...sheet.whole, bottom: -1 },
      ).flat(),
      ({ row, column }) => {
        const [card, own] = [sheet.cards[row], sheet.columns[column]];
        return card && own?.translation && lookOf(card, own).state;
      },
    ),
  );

  function goToNext(state: string) {
    const [spots, { row, column }] = [undone.get(state) ?? [], sheet.cursor];
    const next =
      spots.find((each) => each.row > row || (each.row === row && each.column > column)) ??
      spots[0];
    if (next) sheet.go(next);
    sheet.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    if (sheet.question || !(pressed(event, "Mod+F") || pressed(event, "Mod+H"))) return;
    event.preventDefault();
    sheet.isFinding = true;
    document.querySelector<HTMLInputElement>("input[aria-label=Find]")?.select();
  }

  /** After a command the keys go to the cells again. */
  const leadingBack = (entries: MenuEntry[]) =>
    entries.map((entry) =>
      typeof entry === "object" && "run" in entry
        ? { ...entry, run: () => (setTimeout(() => sheet.question || sheet.focus()), entry.run()) }
        : entry,
    );
</script>

<svelte:window {onkeydown} />

{#snippet menu(label: string, entries: MenuEntry[], icon?: Icon)}
  <Menu entries={leadingBack(entries)}>
    {#snippet trigger(props)}<Button {...props} kind="ghost" {icon}>
        {label}<ChevronDown />
      </Button>{/snippet}
  </Menu>
{/snippet}

<div class="toolbar">
  <Button kind="ghost" icon={Plus} disabled={Boolean(sheet.lock)} onclick={() => addRow(sheet)}>
    Add a {sheet.deck.kind}
  </Button>
  {@render menu("Edit", cellMenu(sheet))}
  {#if sheet.column}{@render menu("Column", columnMenu(sheet, sheet.column))}{/if}
  <Button
    kind="ghost"
    icon={TextSearch}
    label="Find and replace"
    keys="Mod+F"
    aria-pressed={sheet.isFinding}
    onclick={() => (sheet.isFinding = !sheet.isFinding)}
  >
    Replace
  </Button>
  <span class="spacer"></span>
  {#each [["stale", "warning"], ["missing", "plain"]] as const as [state, tone] (state)}
    {#if undone.has(state)}
      <button
        class="small count"
        data-tone={tone}
        title="Go to the next {state} translation"
        onclick={() => goToNext(state)}
      >
        {undone.get(state)?.length.toLocaleString("en")}
        {state}
      </button>
    {/if}
  {/each}
  {#if words.missing.length}
    <button
      class="small count"
      data-tone="plain"
      title="Translate the title, captions, types, keywords and the words on the box"
      onclick={showWords}
    >
      {counted(words.missing.length, "other word")} missing
    </button>
  {/if}
  {@render menu("Translate", languages, Languages)}
</div>

<style>
  .toolbar {
    gap: 2px;
    min-height: 40px;
    flex-wrap: wrap;
    padding: 4px 8px;
  }
  .count {
    margin-right: 4px;
    padding: 3px 9px;
    border-radius: var(--radius-large);
    background: var(--tone-soft);
    color: var(--tone);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
