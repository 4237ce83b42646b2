"""The decks that a data file holds: one, or in a workbook one for each sheet of cards."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import GameError, OptionError, Problem, has_errors
from cardgen._core.model import Game
from cardgen._core.values import field_key
from cardgen._data.game_file import read_game
from cardgen._data.locate import GAME_FILE, split_part
from cardgen._data.look import Look
from cardgen._data.sources import WORKBOOKS
from cardgen._data.workbooks.reader import sheets_in_use
from cardgen._export.names import NameBook, slug


class FoundDeck(NamedTuple):
    name: str
    sheet: str | None
    game: Game
    """Of this deck alone, under the name 'cards'."""


def decks_in(source: Path, look: Look) -> tuple[list[FoundDeck], list[str]]:
    """The decks, and the sheets that give none."""
    sheets = _sheets_of(source)
    found = _deck_for_each(source, sheets, look) if len(sheets) > 1 else []
    found = found or [FoundDeck("cards", split_part(source.name)[1], read_game(source, look=look))]
    findings = [finding for deck in found for finding in deck.game.findings]
    if has_errors(findings):
        raise GameError(findings)
    if found[0].game.location.line:
        raise OptionError(f"'{source.name}' is a game file. Name it {GAME_FILE} to copy its game.")
    used = {deck.sheet for deck in found}
    return found, [sheet for sheet in sheets if sheet not in used and len(sheets) > 1]


def _sheets_of(source: Path) -> list[str]:
    with suppress(Problem):  # Reading it as a game will say what is wrong.
        if source.suffix.lower() in WORKBOOKS and source.is_file():
            return sheets_in_use(source)
    return []


def _deck_for_each(workbook: Path, sheets: list[str], look: Look) -> list[FoundDeck]:
    def read(sheet: str, hide: tuple[str, ...]) -> Game:
        part = workbook.with_name(f"{workbook.name}#{sheet}")
        return read_game(part, look=look._replace(hide=hide))

    decks = {sheet: read(sheet, ()).decks.get("cards") for sheet in sheets if "/" not in sheet}
    # A list of ideas has one column, and a table of sums has no titles.
    fields = {
        sheet: deck.labels
        for sheet, deck in decks.items()
        if deck and len(deck.labels) > 1 and "title" in deck.roles
    }
    names, found = NameBook(), []
    for sheet, own in fields.items():
        others = {key for labels in fields.values() for key in labels} - own.keys()
        hide = tuple(name for name in look.hide if field_key(name) not in others)
        found.append(FoundDeck(names.claim(slug(sheet, "deck"), ""), sheet, read(sheet, hide)))
    return found
