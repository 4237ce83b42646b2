"""Spreadsheets that are brought into a game. An import reads them, in a folder that is not kept."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from cardgen._core.source import typed_value
from cardgen._core.values import field_key
from cardgen._core.wording import counted, in_words
from cardgen._edit.names_in_code import in_expressions
from cardgen._files.names import NameBook
from cardgen._files.picture_finder import is_picture_name
from cardgen._model.game import Deck
from cardgen._project.inferred_symbols import inferred_symbols
from cardgen._studio.changes.decks import free_deck_name
from cardgen._studio.changes.mentions import Mentions
from cardgen._studio.changes.redesign import ChangeDesign
from cardgen._studio.changes.settings import AddSymbols, SetSetting
from cardgen._studio.changes.type_colors import color_types_new_to
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.growing.new_decks import adopt_deck
from cardgen._studio.growing.new_pictures import PictureShelf, give_pictures, matches_by_name
from cardgen._studio.growing.newer_cards import NewerCards
from cardgen._studio.importing.decks import PlannedDeck
from cardgen._studio.importing.drafting import ImportDraft, deck_name
from cardgen._studio.importing.sources import ImportSources, without_version
from cardgen._studio.importing.state import DESIGN_BACK, ImportChoices, SheetChoices
from cardgen._studio.importing.store import ImportRecord, PendingImport
from cardgen._studio.messages import Message


class SheetFate(Message, frozen=True):
    action: Literal["add", "replace", "skip"]
    deck: str = ""
    """The one whose cards it replaces, or the new one's name."""


class BroughtSheet(Message, frozen=True):
    id: str
    title: str
    fate: SheetFate
    notes: list[str]
    """What will change."""
    problem: str | None


class BringSheets(Change, frozen=True, tag="bring_sheets"):
    uploads: list[str]
    """Spreadsheets, and any pictures for their cards."""
    fates: dict[str, SheetFate]
    """By the sheets' ids. For one that is left out, the likeliest."""

    def foresee(self, editing: Editing) -> list[BroughtSheet]:
        with self._read(editing) as bringing:
            return bringing.sheets

    def make(self, editing: Editing) -> None:
        with self._read(editing) as bringing:
            bringing.make()

    @contextmanager
    def _read(self, editing: Editing) -> Iterator["_Bringing"]:
        if editing.game_file is None:
            raise Refusal("Make a game of these cards first, with the button at the top.")
        with TemporaryDirectory() as folder:
            yield _Bringing(editing, self, Path(folder).resolve())


class _Bringing:
    def __init__(self, editing: Editing, change: BringSheets, folder: Path) -> None:
        self._editing, self._found = editing, Mentions(editing)
        pending, uploads = PendingImport(folder, ImportRecord()), editing.uploads
        names = {uploads.name(upload): upload for upload in change.uploads}
        pending.add((name, uploads.path(upload)) for name, upload in names.items())
        self._uploads = {pending.files / new: names[n] for n, new in pending.record.files.items()}
        sources = ImportSources(pending)
        if not sources.tables:
            raise Refusal("There are no cards in these files. Open a game from Home instead.")
        everything = {sheet.id: SheetChoices(included=True) for sheet in sources.tables}
        self._draft = ImportDraft(folder / "game", sources, ImportChoices(sheets=everything))
        self._planned = {
            each.sheet.id: each for each in self._draft.decks if each.name in self._draft.game.decks
        }
        fates = self._likely_replacements(change.fates) | change.fates
        self.sheets: list[BroughtSheet] = []
        for sheet in sources.tables:
            planned = self._planned.get(sheet.id)
            fate = fates.get(sheet.id, SheetFate("add" if sheet.looks_like_cards else "skip"))
            if not planned:
                problem = sources.understood(sheet, SheetChoices()).problem or "It holds no cards."
                self.sheets += [BroughtSheet(sheet.id, sheet.title, SheetFate("skip"), [], problem)]
                continue
            if fate.action == "add":
                fate = SheetFate("add", self._name_for(planned))
            elif fate.action == "replace" and fate in (each.fate for each in self.sheets):
                raise Refusal(f"Only one sheet can replace the cards of {fate.deck}.")
            notes = self._notes(planned, fate)
            self.sheets.append(BroughtSheet(sheet.id, sheet.title, fate, notes, None))

    def make(self) -> None:
        editing, before = self._editing, self._found.game
        shelf, decks = PictureShelf(editing), []
        for sheet in (each for each in self.sheets if each.fate.action != "skip"):
            planned, name = self._planned[sheet.id], sheet.fate.deck
            if sheet.fate.action == "add":
                self._add(planned, name, shelf)
            elif planned.sheet.file:
                self._newer(planned, before.decks[name]).make(
                    editing, self._uploads[planned.sheet.file]
                )
            color_types_new_to(editing, name, before.decks.get(name))
            decks.append(name)
        pictures = [upload for file, upload in self._uploads.items() if is_picture_name(file.name)]
        give_pictures(editing, shelf, pictures, matches_by_name(editing, pictures, decks))
        if inferred_symbols(editing.reading.source).keys() - inferred_symbols(before).keys():
            AddSymbols().make(editing)

    def _add(self, planned: PlannedDeck, name: str, shelf: PictureShelf) -> None:
        editing, model = self._editing, self._draft.game.decks[planned.name]
        file, files = planned.source(None)
        if isinstance(content := files[file], bytes):
            adopt_deck(editing, name, model, Path(file).suffix, content)
        has_back = planned.back == DESIGN_BACK
        design = self._draft.design_of(planned).name
        ChangeDesign(name, design, False, ["front", "back"] if has_back else ["front"]).make(
            editing
        )
        if has_back:
            back = str(typed_value(editing.reading.source.decks[name].settings["back"]))
        else:
            back = shelf.add(self._uploads[planned.pictures[planned.back]])
        by_column = model.back and model.back.by_field and model.labels[model.back.by_field]
        settings = {"back": {"field": by_column}, "defaults": {by_column: back}}
        for key, value in settings.items() if by_column else [("back", back)]:
            SetSetting(["decks", name, key], value).make(editing)

    def _notes(self, planned: PlannedDeck, fate: SheetFate) -> list[str]:
        if fate.action == "replace":
            return self._newer(planned, self._found.deck(fate.deck)).tell()
        if fate.action == "skip":
            return []
        deck, design = self._draft.game.decks[planned.name], self._draft.design_of(planned)
        made = f"Makes the deck {fate.deck}, with {counted(deck.count, 'card')}"
        notes = [f"{made} in the design “{design.title}”.", *planned.found.notes[:3]]
        if hidden := [f"“{heading}”" for heading in planned.columns("hidden")]:
            notes.append(f"Does not print {in_words(hidden)}.")
        return notes

    def _newer(self, planned: PlannedDeck, deck: Deck) -> NewerCards:
        return NewerCards(self._found.reading, deck, planned, self._draft.game.decks[planned.name])

    def _likely_replacements(self, chosen: dict[str, SheetFate]) -> dict[str, SheetFate]:
        scores = [
            (self._newer(planned, deck).likeness, id, deck.name)
            for id, planned in self._planned.items()
            for deck in self._found.game.decks.values()
            if id not in chosen
        ]
        fates: dict[str, SheetFate] = {}
        for score, id, name in sorted(scores, key=lambda each: -each[0]):
            fate = SheetFate("replace", name)
            if score > 0.5 and fate not in (chosen | fates).values():
                fates.setdefault(id, fate)
        return fates

    def _name_for(self, planned: PlannedDeck) -> str:
        """Its sheet's, with a number if that is taken."""
        others = [*self._found.game.decks, *(each.fate.deck for each in self.sheets)]
        taken = {field_key(in_expressions(name)) for name in others if name}
        stem = deck_name(re.sub(r"[.:\[\]]", " ", without_version(planned.sheet.title)), NameBook())
        names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        free = next(name for name in names if field_key(in_expressions(name)) not in taken)
        return free_deck_name(self._found, free)
