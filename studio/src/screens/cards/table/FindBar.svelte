<!-- @component Finds and replaces in the rows that are shown. -->
<script lang="ts">
  import CaseSensitive from "@lucide/svelte/icons/case-sensitive";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import Columns from "@lucide/svelte/icons/columns-3";
  import WholeWord from "@lucide/svelte/icons/whole-word";
  import X from "@lucide/svelte/icons/x";
  import Button from "@/ui/Button.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { counted } from "@/ui/words";
  import { spotsIn } from "./areas";
  import { lockOf, valueIn } from "./cells";
  import type { Sheet } from "./sheet.svelte";
  import { isFoundIn, patternFor, replaced } from "./texts";
  import { write } from "./writing";

  const SWITCHES = [
    { name: "isCased", label: "Match capitals", icon: CaseSensitive },
    { name: "isWhole", label: "Whole words only", icon: WholeWord },
    { name: "isInColumn", label: "Only in the current column", icon: Columns },
  ] as const;

  let { sheet }: { sheet: Sheet } = $props();

  let field = $state<HTMLInputElement>();
  let wanted = $state("");
  let replacement = $state("");
  const options = $state({ isCased: false, isWhole: false, isInColumn: false });
  const pattern = $derived(wanted ? patternFor(wanted, options.isCased, options.isWhole) : null);
  const only = $derived(options.isInColumn ? sheet.cursor.column : null);
  const found = $derived(
    spotsIn({ ...sheet.whole, left: only ?? 0, right: only ?? sheet.whole.right })
      .flat()
      .flatMap((spot) => {
        const [card, column] = [sheet.cards[spot.row], sheet.columns[spot.column]];
        if (!pattern || !card || !column || !isFoundIn(valueIn(card, column), pattern)) return [];
        return [{ spot, card, column }];
      }),
  );
  const beyond = $derived(
    found.map(({ spot }) => spot.row - sheet.cursor.row || spot.column - sheet.cursor.column),
  );
  const current = $derived(beyond.indexOf(0));

  $effect(() => field?.focus());
  $effect(() => {
    sheet.pattern = pattern;
    return () => (sheet.pattern = null);
  });

  function go(isBack = false) {
    const at = isBack
      ? beyond.findLastIndex((each) => each < 0)
      : Math.max(
          0,
          beyond.findIndex((each) => each > 0),
        );
    const next = found.at(at);
    if (next) sheet.go(next.spot);
  }

  function replace(cells: typeof found) {
    if (!pattern) return;
    const writes = cells.map(({ spot, card, column }) => ({
      ...{ card, column, row: spot.row },
      entry: { value: replaced(valueIn(card, column), pattern, replacement) },
    }));
    const count = cells.filter(({ card, column }) => !lockOf(card, column)).length;
    if (cells.length > 1 && count) toast(`Replaced in ${counted(count, "cell")}.`);
    void write(sheet, `replacing “${wanted}”`, writes);
  }

  function replaceOne() {
    if (current >= 0) replace(found.slice(current, current + 1));
    go();
  }

  function close() {
    sheet.isFinding = false;
    sheet.focus();
  }
</script>

<div class="toolbar" role="presentation" onkeydown={(event) => event.key === "Escape" && close()}>
  <!-- The two fields stand together, so that Tab goes from one to the other. -->
  <div class="row spacer">
    <TextInput
      aria-label="Find"
      placeholder="Find"
      bind:value={wanted}
      bind:element={field}
      onkeydown={(event) => event.key === "Enter" && go(event.shiftKey)}
    >
      <span class="small quiet" role="status">
        {#if wanted}{current < 0
            ? counted(found.length, "cell")
            : `${current + 1} of ${found.length}`}{/if}
      </span>
    </TextInput>
    <TextInput
      aria-label="Replace with"
      placeholder="Replace with"
      bind:value={replacement}
      onkeydown={(event) => event.key === "Enter" && replaceOne()}
    />
  </div>
  <div class="row">
    <Button
      size="small"
      icon={ChevronUp}
      label="Previous match"
      disabled={!found.length}
      onclick={() => go(true)}
    />
    <Button
      size="small"
      icon={ChevronDown}
      label="Next match"
      disabled={!found.length}
      onclick={() => go()}
    />
    {#each SWITCHES as { name, label, icon } (name)}
      <Button
        size="small"
        {icon}
        {label}
        aria-pressed={options[name]}
        onclick={() => (options[name] = !options[name])}
      />
    {/each}
    <Button disabled={!found.length} onclick={replaceOne}>Replace</Button>
    <Button disabled={!found.length} onclick={() => replace(found)}>Replace all</Button>
    <Button icon={X} label="Close find and replace" keys="Esc" onclick={close} />
  </div>
</div>

<style>
  .toolbar {
    flex-wrap: wrap;
    gap: 6px 12px;
    padding: 6px 8px 6px 12px;
  }
  .row {
    gap: 4px;
  }
  .spacer {
    flex-basis: 330px;
    gap: 8px;
  }
  span {
    white-space: nowrap;
  }
</style>
