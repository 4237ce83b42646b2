"""Changes to translations."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Self

from cardgen._core.findings import Problem, has_errors
from cardgen._core.source import typed_value
from cardgen._data.languages import column_name, language_code, overlay_name
from cardgen._data.section import items
from cardgen._data.translated_texts import Home
from cardgen._data.versions import FORMAT
from cardgen._edit.card_edits import TABLES
from cardgen._edit.tree_batches import TreeBatch
from cardgen._studio.changes.captions import open_to_translation, open_word
from cardgen._studio.changes.cards import SetValue
from cardgen._studio.changes.mentions import Mentions
from cardgen._studio.changes.settings import SetSetting, settings_tree
from cardgen._studio.editing import Change, Conflict, ConflictingValue, Editing, Refusal
from cardgen._studio.messages import checked_value
from cardgen._studio.reading.other_words import written_at
from cardgen._studio.reading.reading import Reading, value_at
from cardgen._studio.reading.translations import GameTranslation

_NEW_FILE = f"format: {FORMAT}\n".encode()


class AddLanguage(Change, frozen=True, tag="add_language"):
    language: str

    def make(self, editing: Editing) -> None:
        game = editing.reading.source
        try:
            code = language_code(self.language)
        except Problem as problem:
            raise problem.as_option_error() from None
        if code in (game.language, *game.languages):
            raise Refusal("The game has that language already.")
        if editing.reading.is_whole:
            open_to_translation(Mentions(editing))
        if "languages" in game.settings:
            listed = [typed_value(node) for node in items(game.settings["languages"])]
            SetSetting(["languages"], [*listed, code]).make(editing)
        else:
            editing.write(editing.path(overlay_name(code)), _NEW_FILE)


class SetTranslation(Change, frozen=True, tag="set_translation"):
    """It is written where that field's other translations are."""

    card: str
    language: str
    path: list[str]
    old: str
    value: str

    @classmethod
    def make_all(cls, editing: Editing, changes: Sequence[Self]) -> None:
        reading, conflicts, cells = editing.reading, [], []
        entries: dict[str, dict[tuple[str, ...], str]] = defaultdict(dict)
        for change in changes:
            own, card = _translation(reading, change.language), reading.card(change.card)
            if not change.path or change.path[0] not in own.fields[card.deck]:
                raise Refusal("That field is not translated.")
            (key, *steps), value = change.path, checked_value(change.value)
            state, deck = own.states.get((change.card, (key, *steps))), own.decks[card.deck]
            now, home = state.text if state else "", change._home(reading, own)
            # A string that was left behind is only offered, and is written nowhere for this source.
            is_offered = state is not None and state.is_unprinted
            if not is_offered and now.strip() not in (change.old.strip(), value.strip()):
                conflicts.append(ConflictingValue(change.card, change.path, value, now))
            elif home == "column":
                path = [column_name(reading.source.decks[card.deck], key, own.code), *steps]
                cells.append(SetValue(change.card, path, value_at(card, path), value))
            elif home == "strings" and state:
                entries[own.code]["strings", state.source] = value
            else:
                name = deck.entry_names.get(card.id, card.id)
                entries[own.code]["cards", card.deck, name, key, *steps] = value
        if conflicts:
            raise Conflict(conflicts)
        if cells:
            SetValue.make_all(editing, cells)
        for code, values in entries.items():
            _write_entries(editing, reading.translations[code], values)

    def _home(self, reading: Reading, own: GameTranslation) -> Home:
        card, key = reading.cards[self.card], self.path[0]
        deck, text = own.decks[card.deck], own.texts.get((self.card, tuple(self.path)))
        if text and text.home:
            return text.home
        if self.path[1:]:
            return "strings"
        if key in deck.columns:
            return "column"
        if key in deck.in_file:
            return "cards"
        if text and key in deck.listed:
            return "strings"
        is_table = card.location.file.suffix.lower() in TABLES and not reading.locks.of_card(card)
        return "column" if is_table else "cards"


class SetWord(Change, frozen=True, tag="set_word"):
    """Translates one of the `other_words`."""

    language: str
    path: list[str]
    old: str
    value: str

    def make(self, editing: Editing) -> None:
        own, value = _translation(editing.reading, self.language), checked_value(self.value)
        match self.path:
            case ["title"]:
                pass
            case ["strings", word] | ["glossary", word, "word" | "text"]:
                if value:
                    open_word(Mentions(editing), word, own.fields)
            case _:
                raise Refusal("That is not a word to translate.")
        now = written_at(own.overlay, self.path)
        if now.strip() not in (self.old.strip(), value.strip()):
            raise Conflict([ConflictingValue(None, self.path, value, now)])
        if value != now:
            _write_entries(editing, own, {tuple(self.path): value})


class ConfirmTranslation(Change, frozen=True, tag="confirm_translation"):
    """Says that it is still right for its source as it is now."""

    card: str
    language: str
    path: list[str]

    @classmethod
    def make_all(cls, editing: Editing, changes: Sequence[Self]) -> None:
        reading = editing.reading
        for code in dict.fromkeys(change.language for change in changes):
            own = _translation(reading, code)
            wanted = ((each.card, tuple(each.path)) for each in changes if each.language == code)
            stale = {at: s for at in wanted if (s := own.states.get(at)) and s.state == "stale"}
            strings: dict[tuple[str, ...], str] = {
                ("strings", s.source): s.text for s in stale.values() if s.is_unprinted
            }
            if strings:
                _write_entries(editing, own, strings)
            if right := {own.pairs[at] for at, state in stale.items() if not state.is_unprinted}:
                sources = own.sources.confirming(right, own.filled_pairs)
                editing.write(own.sources_file, sources.to_bytes())


def follow_sources(editing: Editing, before: Reading) -> None:
    """Ends every edit: translations stay with a renamed card, and their sources are remembered."""
    if not (before.is_whole and editing.reading.is_whole):
        return
    for code, old in before.translations.items():
        if code in editing.reading.translations:
            _follow_cards(editing, old, editing.reading.translations[code])
            now = editing.reading.translations[code]
            if (sources := now.sources_after(old)) and sources.pairs != now.sources.pairs:
                editing.write(now.sources_file, sources.to_bytes())


def _follow_cards(editing: Editing, old: GameTranslation, now: GameTranslation) -> None:
    renamed, gone = dict[tuple[str | int, ...], str](), list[list[str | int]]()
    decks = editing.reading.source.decks
    for key, card in old.cards.items():
        name = old.decks[card.deck].entry_names.get(card.id)
        written = now.overlay.cards.get(card.deck, {})
        if name not in written or card.deck not in decks or decks[card.deck].all_called(name):
            continue
        if key in now.cards and now.cards[key].id not in written:
            renamed["cards", card.deck, name] = now.cards[key].id
        elif "where" not in decks[card.deck].settings:
            gone.append(["cards", card.deck, name])
    if renamed or gone:
        tree = TreeBatch(TreeBatch(editing.text(now.file)).without_all(gone))
        editing.write(now.file, tree.reworded(lambda steps, key: renamed.get(tuple(steps), key)))


def _translation(reading: Reading, code: str) -> GameTranslation:
    if code not in reading.translations:
        raise Refusal("The game no longer has that language.")
    if has_errors(findings := (own := reading.translations[code]).findings):
        error = next(finding for finding in findings if finding.severity == "error")
        raise Refusal(f"Mend {error.location} first: {error.message}.")
    return own


def _write_entries(
    editing: Editing, own: GameTranslation, values: dict[tuple[str, ...], str]
) -> None:
    if editing.content(own.file) is None:
        editing.write(own.file, _NEW_FILE)
    tree = TreeBatch(settings_tree(editing, str(own.file)).source)
    # Names and source texts are matched exactly, and fields in any spelling.
    placed = [(tree.resolved(path[3:], path[:3]), text) for path, text in values.items()]
    tree = TreeBatch(tree.with_all([(at, text) for at, text in placed if text or at[4:]]))
    editing.write(own.file, tree.without_all(at for at, text in placed if not (text or at[4:])))
