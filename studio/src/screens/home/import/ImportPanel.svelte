<script lang="ts">
  import type { ImportSheet, ImportView } from "@/protocol";
  import Field from "@/ui/Field.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import Select from "@/ui/Select.svelte";
  import BackAndSize from "./BackAndSize.svelte";
  import ColumnUses from "./ColumnUses.svelte";
  import DesignPart from "./DesignPart.svelte";
  import PanelPart from "./PanelPart.svelte";
  import type { ImportSession } from "./session.svelte";
  import SheetList from "./SheetList.svelte";

  interface Props {
    session: ImportSession;
    view: ImportView;
    sheet: ImportSheet | undefined;
    onshow: (sheet: string) => void;
  }
  let { session, view, sheet, onshow }: Props = $props();

  const WORKBOOK_HELP = {
    moved: "They move into the game. Your workbook stays as it is.",
    kept: "The game gets a copy of your workbook. Edit that copy from now on, and the cards follow.",
    "must-move":
      "You corrected a sheet’s top rows, so the cards move into the game, where you edit them.",
  };

  const rows = $derived([
    ...(sheet?.topRows ?? []).map(({ line, cells }) => ({
      value: String(line),
      label: `Row ${line}: ${cells.join(", ")}`,
    })),
    { value: "0", label: "None: every row is a card" },
  ]);
</script>

<aside aria-label="What was understood">
  {#if view.sheets.some(({ file }) => !file)}
    <PanelPart title="These pictures are">
      <Segmented
        label="These pictures are"
        value={session.choices.picturesAreArt ? "art" : "cards"}
        choices={[
          { value: "cards", label: "Finished cards" },
          { value: "art", label: "Art for cards" },
        ]}
        onchange={(kind) => session.choose({ picturesAreArt: kind === "art", sheets: {} })}
      />
    </PanelPart>
  {/if}
  {#if view.sheets.length > 1 || !sheet}
    <PanelPart title="Decks to make">
      <SheetList {session} sheets={view.sheets} current={sheet} {onshow} />
    </PanelPart>
  {/if}
  {#if view.workbook !== "none"}
    <PanelPart title="Where will you edit your cards?">
      <Segmented
        label="Where will you edit your cards?"
        value={view.workbook === "kept" ? "kept" : "moved"}
        choices={[
          { value: "moved", label: "Here in cardgen" },
          { value: "kept", label: "In the workbook", disabled: view.workbook === "must-move" },
        ]}
        onchange={(fate) => session.choose({ keepsWorkbook: fate === "kept" })}
      />
      <p class="quiet small">{WORKBOOK_HELP[view.workbook]}</p>
    </PanelPart>
  {/if}
  {#if sheet?.deck}
    <PanelPart title={view.sheets.length > 1 ? `Look of ${sheet.title}` : "Look"}>
      {#if !sheet.isFinished}<DesignPart {session} {view} {sheet} deck={sheet.deck} />{/if}
      {#key sheet.id}<BackAndSize {session} {view} {sheet} deck={sheet.deck} />{/key}
    </PanelPart>
  {/if}
  {#if sheet?.file && (sheet.deck || sheet.topRows.length)}
    <PanelPart title={view.sheets.length > 1 ? `Columns of ${sheet.title}` : "Columns"} peeks>
      {#if sheet.topRows.length}
        <Field label="Headings" inline>
          {#snippet children(id)}
            <Select
              {id}
              value={String(sheet.headings)}
              choices={rows}
              onchange={(line) =>
                session.chooseFor(sheet.id, {
                  headings: Number(line),
                  uses: {},
                  skipsNotes: false,
                })}
            />
          {/snippet}
        </Field>
      {/if}
      {#if sheet.deck}<ColumnUses {session} sheet={sheet.id} columns={sheet.deck.columns} />{/if}
    </PanelPart>
  {/if}
</aside>

<style>
  aside {
    overflow-y: auto;
    scroll-padding-bottom: 44px;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
</style>
