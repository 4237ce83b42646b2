"""Bringing the print record up to date."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen._assets.library import Assets
from cardgen._core.findings import Finding, OptionError
from cardgen._core.model import Card, Game
from cardgen._data.selection import select_cards
from cardgen._layout.sides import SideReader
from cardgen._reprint.record import Key, Table, read_record, record_path, table_of, write_record
from cardgen._template.layouts import Layouts
from cardgen._validation.pipeline import inspect


class Marked(NamedTuple):
    path: Path
    cards: list[Card]
    findings: list[Finding]


def mark_printed(game: Game, decks: Sequence[str], only: str | None, force: bool) -> Marked:
    report = inspect(game)
    laid_out, chosen = report.printable(force), set(select_cards(game, decks, only))
    faces = [each for each in laid_out.faces if each.card in chosen]
    table, cards = table_of(laid_out, faces), [each.card for each in faces]
    table |= {key: replace(table[key], stamped=True) for key in _with_stamps(game, cards)}
    # Read even when it is all replaced, so that a record from a newer cardgen is not lost.
    earlier = read_record(game) or {}
    shelved = _shelved(game)
    kept = {
        key: entry
        for key, entry in earlier.items()
        if only or key in shelved or (decks and key[0] not in decks)
    }
    path = write_record(game, kept | table)
    return Marked(path, cards, report.findings)


def printed_table(game: Game) -> Table:
    """Without the cards of expansions that were not asked for, which are not out of date."""
    if (table := read_record(game)) is None:
        raise OptionError(
            f"Nothing is recorded as printed yet: there is no {record_path(game).name}. "
            "After printing, run `cardgen mark-printed` on the same game, in the same language."
        )
    shelved = _shelved(game)
    return {key: entry for key, entry in table.items() if key not in shelved}


def printed_with_stamps(game: Game, base: Game | None) -> set[Key]:
    """The cards on the table that show a stamp: those of `base`, or else of the record."""
    if base:
        return _with_stamps(base, base.cards)
    return {key for key, entry in printed_table(game).items() if entry.stamped}


def _with_stamps(game: Game, cards: Sequence[Card]) -> set[Key]:
    reader = SideReader(Layouts(game), Assets(game))
    return {
        (card.deck, card.id)
        for card in cards
        if any(side and side.shows_stamp for side in reader.sides(game.decks[card.deck], card)[0])
    }


def _shelved(game: Game) -> set[Key]:
    return {(card.deck, card.id) for card in game.shelved}
