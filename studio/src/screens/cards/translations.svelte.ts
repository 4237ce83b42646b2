/** A card's translations as they are shown, with what has been typed and is still on its way. */
import { isSame, type Path } from "@/game/values";
import type { CardState, DeckState, TranslationState } from "@/protocol";
import { edits, type Change } from "@/state/edits.svelte";
import { languageName } from "@/ui/words";

const unseen = $derived(
  Map.groupBy(
    edits.unseen.filter(
      (change) => change.kind === "set_translation" || change.kind === "confirm_translation",
    ),
    (change) => change.card,
  ),
);

const isAt = (language: string, path: Path) => (each: { language: string; path: Path }) =>
  each.language === language && isSame(each.path, path);

/** A text with no words has nothing to translate, and so nothing is missing. */
export function translationAt(card: CardState, language: string, path: Path): TranslationState {
  const saved = card.translations.find(isAt(language, path)) ?? {
    ...{ language, path, source: "", text: "" },
    ...{ state: "done" as const, was: null, isUnprinted: false },
  };
  return (unseen.get(card.key) ?? []).filter(isAt(language, path)).reduce((now, change) => {
    const text = "value" in change ? change.value : now.text;
    return { ...now, text, state: text || !now.source ? "done" : "missing", was: null };
  }, saved);
}

/** Those of one field: one for a text, and one for each text in a list. */
export const translationsOf = (card: CardState, language: string, field: string) =>
  card.translations
    .filter((each) => each.language === language && each.path[0] === field)
    .map((each) => translationAt(card, language, each.path));

export const translationChange = (
  card: CardState,
  now: TranslationState,
  value: string,
): Change => ({
  kind: "set_translation",
  ...{ card: card.key, language: now.language, path: now.path, old: now.text, value },
});

/** Why it cannot be edited. A file of translations can be, whatever the cards are in. */
export function translationLock(card: CardState, deck: DeckState, language: string, field: string) {
  const own = deck.translations.find((each) => each.language === language && each.field === field);
  return own?.column ? card.locked : null;
}

export function confirmRight(stale: [CardState, TranslationState][]) {
  const [first] = stale;
  if (!first) return;
  const what =
    stale.length > 1 ? `${stale.length} translations` : `the ${languageName(first[1].language)}`;
  return edits.save(
    `marking ${what} as still right`,
    stale.map(([card, { language, path }]) => ({
      kind: "confirm_translation",
      ...{ card: card.key, language, path },
    })),
  );
}
