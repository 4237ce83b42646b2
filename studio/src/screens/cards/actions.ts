/** Adding, copying and removing cards, from the grid, its menus and the panel. */
import Copy from "@lucide/svelte/icons/copy";
import PenTool from "@lucide/svelte/icons/pen-tool";
import Trash from "@lucide/svelte/icons/trash-2";
import type { CardState } from "@/protocol";
import { edits, type Saved } from "@/state/edits.svelte";
import { filters } from "@/state/filters.svelte";
import { game } from "@/state/game.svelte";
import { route } from "@/state/route.svelte";
import { selection } from "@/state/selection.svelte";
import type { MenuEntry } from "@/ui/types";
import { counted } from "@/ui/words";
import { openCard } from "./view.svelte";

const nameOf = (cards: CardState[]) =>
  (cards.length === 1 && cards[0]?.title) || counted(cards.length, "card");

/** A new card must not be hidden by a filter that it does not pass. */
function showAdded(saved: Saved | null) {
  const first = game.card(saved?.added[0] ?? "");
  if (!saved || !first) return;
  if (!filters.cards.includes(first)) filters.clear();
  selection.set(saved.added);
  const fields = game.deck(first.deck)?.fields ?? [];
  if (saved.added.length === 1)
    openCard(first.key, (fields.find(({ role }) => role === "title") ?? fields[0])?.key);
}

export async function addCard(deck: string) {
  showAdded(await edits.save(`adding a card to ${deck}`, [{ kind: "add_cards", deck }]));
}

export async function duplicate(cards: CardState[]) {
  if (!cards.length) return;
  showAdded(
    await edits.save(
      `duplicating ${nameOf(cards)}`,
      cards.map(({ key }) => ({ kind: "duplicate_card", card: key })),
    ),
  );
}

export async function remove(wanted: CardState[]) {
  const isLeaving = (key: string) =>
    edits.unseen.some((change) => change.kind === "remove_card" && change.card === key);
  const cards = wanted.filter(({ key }) => !isLeaving(key));
  if (!cards.length) return;
  const what = `removing ${nameOf(cards)}`;
  if (
    !(await edits.save(
      what,
      cards.map(({ key }) => ({ kind: "remove_card", card: key })),
    ))
  )
    return;
  if (cards.some(({ key }) => key === route.get("card"))) openCard(null);
  edits.offerUndo(what, `Removed ${nameOf(cards)}.`);
}

export function menuFor(cards: CardState[]): MenuEntry[] {
  const disabled = !cards.length || cards.some(({ locked }) => locked);
  return [
    {
      label: "Show in the design",
      icon: PenTool,
      disabled: cards.length !== 1,
      run: () => route.go("design", { card: cards[0]?.key }),
    },
    { label: "Duplicate", icon: Copy, keys: "Mod+D", disabled, run: () => duplicate(cards) },
    "separator",
    {
      label: "Remove",
      icon: Trash,
      keys: "Delete",
      danger: true,
      disabled,
      run: () => remove(cards),
    },
  ];
}
