"""The decks that a data file holds: one, or in a workbook one for each sheet of cards."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import Finding, Findings, GameError, OptionError, Problem, has_errors
from cardgen._core.model import Game
from cardgen._core.source import Location
from cardgen._core.values import field_key
from cardgen._data.game_file import read_game
from cardgen._data.locate import GAME_FILE, split_part
from cardgen._data.look import Look
from cardgen._data.sources import WORKBOOKS
from cardgen._data.workbooks.reader import sheets_in_use
from cardgen._export.names import NameBook, slug

_MEANINGS_IN_EXPRESSIONS = ("card", "decks", "game", "params", "players")


class FoundDeck(NamedTuple):
    name: str
    sheet: str | None
    game: Game
    """Of this deck alone, under the name 'cards'."""


def decks_in(source: Path, look: Look) -> tuple[list[FoundDeck], list[Finding]]:
    """The decks, with what reading them turned up, and a note on each sheet that gives none."""
    sheets = _sheets_of(source)
    found = _deck_for_each(source, sheets, look) if len(sheets) > 1 else []
    found = found or [FoundDeck("cards", split_part(source.name)[1], read_game(source, look=look))]
    findings = Findings(finding for deck in found for finding in deck.game.findings)
    if has_errors(findings):
        raise GameError(findings)
    if found[0].game.location.line:
        raise OptionError(f"'{source.name}' is a game file. Name it {GAME_FILE} to copy its game.")
    for sheet in sheets if len(sheets) > 1 else ():
        if sheet not in {deck.sheet for deck in found}:
            message = "this sheet gives no deck: it has errors, or does not look like cards"
            hint = (
                f'If it should, add a deck to game.yaml with cards: "cards{source.suffix}#{sheet}"'
            )
            findings.add("skipped-rows", message, Location(source, sheet=sheet), hint)
    return found, list(findings)


def _sheets_of(source: Path) -> list[str]:
    with suppress(Problem):  # Reading it as a game will say what is wrong.
        if source.suffix.lower() in WORKBOOKS and source.is_file():
            return sheets_in_use(source)
    return []


def _deck_for_each(workbook: Path, sheets: list[str], look: Look) -> list[FoundDeck]:
    def read(sheet: str, hide: tuple[str, ...]) -> Game:
        part = workbook.with_name(f"{workbook.name}#{sheet}")
        return read_game(part, look=look._replace(hide=hide))

    games = {sheet: read(sheet, ()) for sheet in sheets if "/" not in sheet}
    fields = {sheet: game.decks["cards"].labels for sheet, game in games.items() if _is_deck(game)}
    names, found = NameBook(_MEANINGS_IN_EXPRESSIONS), []
    for sheet, own in fields.items():
        others = {key for labels in fields.values() for key in labels} - own.keys()
        hide = tuple(name for name in look.hide if field_key(name) not in others)
        game = read(sheet, hide) if hide else games[sheet]
        found.append(FoundDeck(names.claim(slug(sheet, "deck"), ""), sheet, game))
    return found


def _is_deck(game: Game) -> bool:
    """A list of ideas has one column, and a table of sums has no titles, types or copies.

    A sheet that is plainly cards counts even with errors, so that they are reported.
    """
    deck = game.decks.get("cards")
    if not deck or len(deck.labels) < 2:
        return False
    is_plain = bool(deck.copies_field) or any(card.shown_name for card in deck)
    return is_plain or not (has_errors(game.findings) or {"title", "type"}.isdisjoint(deck.roles))
