"""The game that a data file or a folder of images stands for, with no game.yaml."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cardgen._core.findings import Findings, Problem, Recap
from cardgen._core.source import Location, Node, display_path
from cardgen._core.values import as_node
from cardgen._core.wording import in_words
from cardgen._data.card_sheets import sheets_of_cards
from cardgen._data.decks import DeckLoader
from cardgen._data.locate import spreadsheets_in
from cardgen._data.sources import WORKBOOKS
from cardgen._data.versions import FORMAT
from cardgen._files.names import NameBook, slug
from cardgen._model.game import CardFormat, Game

_FEW = 3
TAKEN_IN_EXPRESSIONS = ("card", "decks", "game", "params", "players")
"""So no deck can be called so."""


def bare_settings(source: str, here: Location) -> Node:
    return as_node({"format": FORMAT, "decks": {"cards": {"cards": source}}}, here)


def tell_of_spreadsheets(game: Game) -> None:
    """In a folder of images, which may be a spreadsheet's art and not finished cards."""
    for path in spreadsheets_in(game.folders.game)[:1]:
        game.guesses.append(
            "Took each image for a finished card. "
            f'To print the spreadsheet beside them, name it: "{display_path(path)}".'
        )


def decks_of_workbook(game: Game, source: str, findings: Findings) -> list[DeckLoader]:
    """A deck, already read, for each sheet of cards. Empty if there is no choice of sheets."""
    path = game.location.file
    sheets = _sheets_in(path) if source == path.name and path.suffix.lower() in WORKBOOKS else []
    if len(sheets) < 2:
        return []
    names, loaders = NameBook(TAKEN_IN_EXPRESSIONS), {}
    for sheet in sheets:
        name = names.claim(slug(sheet, "deck", encoding="utf-8"), "")
        entry = as_node({"cards": f"{source}#{sheet}"}, game.location)
        # What is wrong on a sheet of notes is nobody's concern.
        loaders[sheet] = DeckLoader(name, entry, CardFormat(), game.folders, Findings().about(name))
    chosen = sheets_of_cards({sheet: each.read_cards() for sheet, each in loaders.items()}, game)
    if chosen:
        _tell(game, [sheet for sheet in sheets if sheet not in chosen], findings)
    for sheet in chosen:
        loaders[sheet].report_to(findings)
    return [loaders[sheet] for sheet in chosen]


def _sheets_in(path: Path) -> list[str]:
    from cardgen._data.workbooks.reader import sheets_in_use

    with suppress(Problem):  # Reading it as one deck will say what is wrong.
        return sheets_in_use(path)
    return []


def _tell(game: Game, left_out: Sequence[str], findings: Findings) -> None:
    path = game.location.file

    def named(sheets: Sequence[str], most: int) -> str:
        names = in_words([f"'{sheet}'" for sheet in sheets], most)
        return f"the sheet{'s' * (len(sheets) > 1)} {names}"

    for sheets in [left_out] if len(left_out) > _FEW else [[sheet] for sheet in left_out]:
        message = f"left out {named(sheets, 100)}, where the rows do not look like cards"
        hint = (
            f'If it has cards, name it: "{display_path(path)}#{sheets[0]}". '
            f'In a game, give it a deck with cards: "cards{path.suffix.lower()}#{sheets[0]}"'
        )
        findings.add("skipped-rows", message, Location(path, sheet=sheets[0]), hint)
    if left_out:
        remedy = f'To print one, name it: "{display_path(path)}#{left_out[0]}".'
        game.guesses.append(Recap(f"Left out {named(left_out, 4)}. {remedy}"))
