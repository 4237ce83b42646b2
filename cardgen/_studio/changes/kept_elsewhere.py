"""Cards in a workbook or a Google Sheet, which the studio never writes into."""

import re
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import click

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node, typed_value
from cardgen._core.values import as_number, field_key
from cardgen._core.wording import in_words
from cardgen._data.csv_file import parse_csv
from cardgen._data.section import items
from cardgen._data.sheet_links import parse_link
from cardgen._data.sources import read_source
from cardgen._model.game import Deck, Game
from cardgen._project.moved_cards import moved_cards
from cardgen._studio.changes.decks import new_cards_file
from cardgen._studio.changes.mentions import Consequences, Mentions, PlannedChange
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.reading.deck_files import CardSource, layouts_of, sources_of
from cardgen._studio.reading.reading import Reading
from cardgen._studio.uploads import Upload, Uploads

Rows = list[dict[str, Node]]


def kept_source(reading: Reading, written: str, *kinds: str) -> CardSource:
    """The entry of some deck's `cards` that is written so."""
    game = reading.source
    for source in (each for deck in game.decks.values() for each in sources_of(game, deck)):
        if source.entry.value == written and source.kind in kinds:
            return source
    raise Refusal("No deck has its cards there any more.")


def open_workbook(reading: Reading, written: str) -> None:
    if click.launch(str(path := kept_source(reading, written, "workbook").path)):
        raise Refusal(f"No program on this computer opens {path.name}. It is in {path.parent}.")


def pulled_sheet(reading: Reading, written: str, uploads: Uploads) -> Upload:
    """It waits as an upload does, so that putting it into the game is a step to undo."""
    from cardgen._project.pulled_sheets import pull_sheet

    name = kept_source(reading, written, "sheet").path.name
    with TemporaryDirectory() as folder:
        try:
            pull_sheet(parse_link(written), path := Path(folder, name))
        except Problem as problem:
            raise problem.as_option_error() from None
        with uploads.receiving(name) as (upload, take):
            take(path.read_bytes())
    return upload


class LoadNewerCopy(Change, frozen=True, tag="load_newer_copy"):
    source: str
    upload: str

    def make(self, editing: Editing) -> None:
        before = editing.reading
        path = kept_source(before, self.source, "workbook", "sheet").path
        name = PureWindowsPath(editing.uploads.name(self.upload))
        if name.suffix.lower() != path.suffix.lower():
            raise Refusal(f"{name.name} cannot stand in for {path.name}. Save it as {path.suffix}.")
        editing.write(path, editing.uploads.path(self.upload).read_bytes())
        if before.is_whole and not editing.reading.is_whole:
            errors = (f for f in editing.reading.game.findings if f.severity == "error")
            why = next((finding.message for finding in errors), "it holds no cards")
            raise Refusal(f"{name.name} was not loaded: {why}. The earlier copy stays.")


class MoveCards(PlannedChange, frozen=True, tag="move_cards"):
    """Into a file of the game's own. The workbook stays where it is."""

    source: str

    def make(self, editing: Editing) -> None:
        before = editing.reading
        self.plan(editing)
        old, new = (_summary(each.source) for each in (before, editing.reading))
        if lost := next((card for card in old if card not in new), None):
            raise Refusal(f"Nothing was moved, as {lost[1]} would not be the same card afterwards.")
        known = {(f.code, f.deck, f.card) for f in before.source.findings}
        for finding in editing.reading.source.findings:
            if (
                finding.severity == "error"
                and (finding.code, finding.deck, finding.card) not in known
            ):
                raise Refusal(f"Nothing was moved, as it would bring an error: {finding.message}.")

    def plan(self, editing: Editing) -> Consequences:
        found = Mentions(editing)
        if editing.game_file is None:
            raise Refusal("Make a game of this workbook first.")
        game, source = found.game, kept_source(found.reading, self.source, "workbook", "sheet")
        decks = [
            d
            for d in game.decks.values()
            if self.source in (s.entry.value for s in sources_of(game, d))
        ]
        read = read_source(
            source.entry, game.folders, Findings(), cell_colors=game.text_settings.cell_colors
        )
        rows = [node.value for node in read if isinstance(node.value, dict)]
        if not rows:
            raise Refusal("There are no cards to move.")
        rich = [name for name in rows[0] if any(_prints_rich(found, d, name) for d in decks)]
        suffix, content = moved_cards(rows, rich)
        editing.write(editing.path(file := new_cards_file(editing, decks[0].name, suffix)), content)
        for deck in decks:
            written = typed_value(deck.settings["cards"])
            new = (
                [file if each == self.source else each for each in written]
                if isinstance(written, list)
                else file
            )
            SetSetting(["decks", deck.name, "cards"], new).make(editing)
            hidden = [
                name for name, node in rows[0].items() if node.hidden and _is_left_off(deck, name)
            ]
            if hidden and "hide" not in deck.settings:
                SetSetting(["decks", deck.name, "hide"], hidden).make(editing)
        _tell_of_losses(found.told, rows, content if suffix == ".csv" else b"")
        return found.told


def _is_left_off(deck: Deck, name: str) -> bool:
    return field_key(name) not in (*deck.shown, *deck.roles.values(), *deck.text_fields)


def _prints_rich(found: Mentions, deck: Deck, name: str) -> bool:
    """Elsewhere the marks for bold and italic words would print as they are."""
    key = field_key(name)
    for code in found.game.languages:
        key = re.sub(rf"[_.-]\(?{code.replace('-', '[-_]')}\)?$", "", key)
    if any(key in card.name_keys for card in deck.cards[:1]):
        return False
    if deck.is_ready_made and key in (*deck.text_fields, deck.roles.get("flavor"), *deck.shown):
        return True
    use = re.compile(rf"card(?:\.|\[.){re.escape(key)}\b[^{{}}]*\|\s*rich", re.IGNORECASE)
    return any(use.search(found.editing.text(path).text) for path in layouts_of(found.game, deck))


def _tell_of_losses(told: Consequences, rows: Rows, table: bytes) -> None:
    again = (
        items(parse_csv(table.decode("utf-8-sig"), Path("cards.csv"), Findings(), ()))
        if table
        else []
    )
    moved = [node.value for node in again if isinstance(node.value, dict)] or [{}] * len(rows)
    words = {
        name: node.value
        for row, new in zip(rows, moved, strict=True)
        for name, node in row.items()
        if node.number is not None and as_number(str(node.value)) is None
        if name not in new or new[name].number is None
    }
    for name, text in words.items():
        told.left.append(
            f"In “{name}”, {text} prints as before, but rules can no longer add it up."
        )
    if worked_out := [f"“{n}”" for n in rows[0] if any(row[n].formula for row in rows)]:
        told.notes.append(f"The formulas in {in_words(worked_out)} become their results.")


def _summary(game: Game) -> dict[tuple[str, str, int], None]:
    return {(card.deck, card.id, card.copies): None for card in game.cards}
