/** What can be done to the selected cells, rows and column. */
import ArrowDownAZ from "@lucide/svelte/icons/arrow-down-a-z";
import ArrowDownToLine from "@lucide/svelte/icons/arrow-down-to-line";
import ArrowDownZA from "@lucide/svelte/icons/arrow-down-z-a";
import ArrowLeft from "@lucide/svelte/icons/arrow-left";
import ArrowRight from "@lucide/svelte/icons/arrow-right";
import Asterisk from "@lucide/svelte/icons/asterisk";
import Check from "@lucide/svelte/icons/check";
import Clipboard from "@lucide/svelte/icons/clipboard";
import Copy from "@lucide/svelte/icons/copy";
import CopyPlus from "@lucide/svelte/icons/copy-plus";
import Eraser from "@lucide/svelte/icons/eraser";
import ListOrdered from "@lucide/svelte/icons/list-ordered";
import Pencil from "@lucide/svelte/icons/pencil";
import Plus from "@lucide/svelte/icons/plus";
import Printer from "@lucide/svelte/icons/printer";
import Trash from "@lucide/svelte/icons/trash-2";
import type { CardState, TranslationState } from "@/protocol";
import { edits, type Change } from "@/state/edits.svelte";
import { route } from "@/state/route.svelte";
import { selection } from "@/state/selection.svelte";
import { keysLabel } from "@/ui/keys";
import { toast } from "@/ui/toasts.svelte";
import type { MenuEntry } from "@/ui/types";
import { counted } from "@/ui/words";
import { remove } from "../actions";
import { confirmRight } from "../translations.svelte";
import { translationsIn, type Column } from "./cells";
import { sort, type Sheet } from "./sheet.svelte";
import { copy, paste } from "./clipboard";
import { clear, fill } from "./filling";

async function add(sheet: Sheet, what: string, changes: Change[]) {
  const added = (await edits.save(what, changes))?.added ?? [];
  sheet.keep(added);
  const row = sheet.cards.findIndex(({ key }) => added.includes(key));
  if (row < 0) return;
  const title = sheet.columns.findIndex(({ field }) => field.role === "title");
  sheet.go({ row, column: Math.max(0, title) });
  selection.set(added);
  sheet.focus();
}

export function addRow(sheet: Sheet, below?: CardState) {
  const deck = sheet.deck.name;
  return add(sheet, `adding a card to ${deck}`, [{ kind: "add_cards", deck, below: below?.key }]);
}

export function duplicateRows(sheet: Sheet) {
  const changes = sheet.chosen.map(({ key }) => ({ kind: "duplicate_card" as const, card: key }));
  if (changes.length) return add(sheet, `duplicating ${counted(changes.length, "card")}`, changes);
}

async function pasteFromMenu(sheet: Sheet) {
  const text = await navigator.clipboard.readText().catch(() => null);
  if (text === null) toast(`This browser pastes only with ${keysLabel("Mod+V")}.`);
  else await paste(sheet, text);
}

function staleIn(sheet: Sheet): [CardState, TranslationState][] {
  const { top, bottom, left, right } = sheet.area;
  const columns = sheet.columns.slice(left, right + 1);
  return sheet.cards.slice(top, bottom + 1).flatMap((card) =>
    columns
      .flatMap((column) => translationsIn(card, column))
      .filter(({ state }) => state === "stale")
      .map((each): [CardState, TranslationState] => [card, each]),
  );
}

export function cellMenu(sheet: Sheet): MenuEntry[] {
  const [cards, stale] = [sheet.chosen, staleIn(sheet)];
  const disabled = !cards.length || cards.some(({ locked }) => locked);
  const rows = cards.length > 1 ? counted(cards.length, "card") : "card";
  function print() {
    selection.set(cards.map(({ key }) => key));
    route.go("print", { cards: "selected" });
  }
  return [
    {
      label: "Copy",
      icon: Copy,
      keys: "Mod+C",
      run: () => navigator.clipboard.writeText(copy(sheet)),
    },
    { label: "Paste", icon: Clipboard, keys: "Mod+V", run: () => pasteFromMenu(sheet) },
    { label: "Fill down", icon: ArrowDownToLine, keys: "Mod+D", run: () => fill(sheet, "down") },
    { label: "Clear", icon: Eraser, keys: "Delete", run: () => clear(sheet) },
    ...(stale.length
      ? [{ label: "Mark as still right", icon: Check, run: () => confirmRight(stale) }]
      : []),
    "separator",
    { label: "Add a card below", icon: Plus, disabled, run: () => addRow(sheet, cards.at(-1)) },
    {
      label: `Duplicate ${rows}`,
      icon: CopyPlus,
      keys: "Mod+Shift+D",
      disabled,
      run: () => duplicateRows(sheet),
    },
    { label: `Print ${rows}`, icon: Printer, disabled: !cards.length, run: print },
    {
      label: `Remove ${rows}`,
      icon: Trash,
      keys: "Mod+Delete",
      danger: true,
      disabled,
      run: () => remove(cards),
    },
  ];
}

function toggleRequired({ deck }: Sheet, { field }: Column) {
  const required = !field.required;
  return edits.save(`making ${field.label} ${required ? "needed" : "optional"}`, [
    { kind: "require_column", deck: deck.name, field: field.key, required },
  ]);
}

export function columnMenu(sheet: Sheet, column: Column): MenuEntry[] {
  const disabled =
    Boolean(column.translation) || (sheet.deck.elsewhere.length > 0 && !column.field.locked);
  const keys = sheet.columns.map(({ field }) => field.key);
  const [first, last] = [keys.indexOf(column.field.key), keys.lastIndexOf(column.field.key)];
  return [
    { label: "Sort A to Z", icon: ArrowDownAZ, run: () => sheet.sortBy(column.id) },
    { label: "Sort Z to A", icon: ArrowDownZA, run: () => sheet.sortBy(`-${column.id}`) },
    {
      label: "Show in the file’s order",
      icon: ListOrdered,
      disabled: !sort.value,
      run: () => sheet.sortBy(""),
    },
    {
      label: "Move left",
      icon: ArrowLeft,
      disabled: !first,
      run: () => sheet.moveColumn(first, first - 1),
    },
    {
      label: "Move right",
      icon: ArrowRight,
      disabled: last === keys.length - 1,
      run: () => sheet.moveColumn(first, last + 1),
    },
    "separator",
    {
      label: "Every card needs one",
      icon: Asterisk,
      checked: !column.translation && column.field.required,
      // A default fills an empty cell, and so does the usual one copy.
      disabled: Boolean(
        column.translation ??
        (column.field.locked || column.field.default || column.field.role === "copies"),
      ),
      run: () => toggleRequired(sheet, column),
    },
    {
      label: "Add a column…",
      icon: Plus,
      disabled: sheet.deck.elsewhere.length > 0,
      run: () => (sheet.question = { kind: "add_column" }),
    },
    {
      label: "Rename column…",
      icon: Pencil,
      disabled,
      run: () => (sheet.question = { kind: "rename_column", column }),
    },
    {
      label: "Remove column…",
      icon: Trash,
      danger: true,
      disabled,
      run: () => (sheet.question = { kind: "remove_column", column }),
    },
  ];
}
