<!-- @component The one field that the table has. It lies unseen on the current cell and holds its text,
selected, so that any key, input method, screen reader and the clipboard work as in any field. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { onFinishTyping } from "@/ui/unfinished.svelte";
  import type { Sheet } from "./sheet.svelte";
  import { beginTyping, choicesOf, endTyping, keyAmongCells, keyInCell } from "./typing";
  import { copy, paste } from "./clipboard";
  import { clear } from "./filling";

  const MOST_OFFERED = 8;

  interface Props {
    sheet: Sheet;
    /** The current cell's, within the table. */
    box: { left: number; top: number; width: number; isLow: boolean };
    rowsInView: number;
    onleave: () => void;
  }
  let { sheet, box, rowsInView, onleave }: Props = $props();

  let area = $state<HTMLTextAreaElement>();
  const isTyping = $derived(sheet.typing !== null);
  const text = $derived(sheet.textAt(sheet.cursor));
  const offered = $derived.by(() => {
    const start =
      sheet.typing?.text === text ? "" : (sheet.typing?.text.trim().toLowerCase() ?? "");
    const choices = isTyping ? choicesOf(sheet) : [];
    return choices.filter((each) => each.toLowerCase().startsWith(start)).slice(0, MOST_OFFERED);
  });

  function rest() {
    if (!area || sheet.typing) return;
    area.value = text || " "; // Safari copies nothing from an empty selection.
    if (document.activeElement === area) area.select();
  }

  $effect(() => void (sheet.focus = () => area?.focus({ preventScroll: true })));
  $effect(() => {
    void sheet.cursor;
    if (!isTyping) rest();
  });
  $effect(() => {
    const typing = isTyping && untrack(() => sheet.typing);
    if (!area || !typing || typing.isQuick) return;
    area.value = typing.text;
    area.setSelectionRange(typing.text.length, typing.text.length);
  });

  function oninput({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }) {
    if (sheet.typing) sheet.typing = { ...sheet.typing, text: value };
    else beginTyping(sheet, value);
    rest();
  }

  function onkeydown(event: KeyboardEvent) {
    if (!sheet.typing && event.key === "Escape") return onleave();
    if (sheet.typing ? keyInCell(sheet, event) : keyAmongCells(sheet, event, rowsInView))
      event.preventDefault();
    rest();
  }

  function onclipboard(event: ClipboardEvent) {
    if (sheet.typing || !event.clipboardData) return;
    event.preventDefault();
    if (event.type !== "paste") event.clipboardData.setData("text/plain", copy(sheet));
    else if (event.clipboardData.types.includes("text/plain"))
      void paste(sheet, event.clipboardData.getData("text/plain"));
    if (event.type === "cut") void clear(sheet);
  }

  function choose(choice: string) {
    sheet.typing &&= { ...sheet.typing, text: choice };
    endTyping(sheet);
  }

  onFinishTyping(() => endTyping(sheet));

  onDestroy(() => endTyping(sheet));
</script>

<div
  class={["editor", { typing: isTyping, low: box.isLow }]}
  style:--left="{box.left}px"
  style:--width="{box.width}px"
  style:top="{box.top}px"
>
  <textarea
    bind:this={area}
    aria-label="{sheet.column?.label ?? 'Cell'}, row {sheet.cursor.row + 1}"
    aria-describedby="cell-notes"
    dir="auto"
    lang={sheet.column?.translation?.language}
    spellcheck={isTyping}
    {oninput}
    {onkeydown}
    oncopy={onclipboard}
    oncut={onclipboard}
    onpaste={onclipboard}
    onfocus={rest}
    onblur={() => queueMicrotask(() => endTyping(sheet))}
    oncontextmenu={(event) => isTyping && event.stopPropagation()}></textarea>
  {#if offered.length}
    <div
      class="floating options"
      role="presentation"
      onmousedown={(event) => event.preventDefault()}
    >
      {#each offered as choice (choice)}
        <button class="option" tabindex="-1" onclick={() => choose(choice)}>{choice}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .editor {
    position: absolute;
    z-index: 12;
    left: clamp(0px, var(--left), 100% - var(--width));
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: 4px;
    max-width: min(100% - clamp(0px, var(--left), 100% - var(--width)), max(var(--width), 440px));
    opacity: 0;
    pointer-events: none;
  }
  .typing {
    opacity: 1;
    pointer-events: auto;
  }
  .low {
    flex-direction: column-reverse;
    translate: 0 calc(var(--row) - 100%);
  }
  textarea {
    min-width: var(--width);
    max-width: 100%;
    min-height: var(--row);
    max-height: 200px;
    padding: 4px 6px 3px;
    border: 2px solid var(--accent);
    outline: none;
    background: var(--raised);
    box-shadow: var(--shadow-card);
    resize: none;
    field-sizing: content;
  }
  .editor:not(.typing) textarea {
    width: var(--width);
    height: var(--row);
  }
</style>
