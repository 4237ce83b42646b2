<script lang="ts">
  import type { ImportSheet } from "@/protocol";
  import { counted } from "@/ui/words";
  import type { ImportSession } from "./session.svelte";

  interface Props {
    session: ImportSession;
    sheets: ImportSheet[];
    current: ImportSheet | undefined;
    onshow: (sheet: string) => void;
  }
  let { session, sheets, current, onshow }: Props = $props();

  const isIncluded = (sheet: ImportSheet) =>
    session.choicesFor(sheet.id).included ?? Boolean(sheet.deck || sheet.problem);

  const nameOf = (sheet: ImportSheet) =>
    sheets.some((other) => other !== sheet && other.title === sheet.title)
      ? `${sheet.title} (${sheet.file})`
      : sheet.title;

  function include(sheet: ImportSheet, included: boolean) {
    if (included !== isIncluded(sheet)) session.chooseFor(sheet.id, { included });
    if (included) onshow(sheet.id);
  }
</script>

<div>
  {#each sheets as sheet (sheet.id)}
    <div class={["row", { current: sheet === current }]}>
      <input
        type="checkbox"
        aria-label="Make a deck of {nameOf(sheet)}"
        checked={isIncluded(sheet)}
        onchange={({ currentTarget }) => include(sheet, currentTarget.checked)}
      />
      <button
        class="row spacer"
        title={sheet.file}
        aria-current={sheet === current}
        onclick={() => include(sheet, true)}
      >
        <span class="clipped spacer" dir="auto">{nameOf(sheet)}</span>
        <span class={["small quiet", { amiss: sheet.problem }]}>
          {sheet.deck ? counted(sheet.deck.count, "card") : sheet.problem ? "No cards" : "Left out"}
        </span>
      </button>
    </div>
  {/each}
</div>

<style>
  div.row {
    margin: 0 -8px;
    padding: 0 8px;
    border-radius: var(--radius);
    &:hover {
      background: var(--hover);
    }
    &.current {
      background: var(--accent-soft);
    }
  }
  input {
    width: 15px;
    height: 15px;
  }
  button {
    min-height: 28px;
    text-align: start;
  }
</style>
