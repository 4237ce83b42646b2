"""Bringing the print record up to date."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import Finding, OptionError
from cardgen._data.selection import select_cards
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._model.game import Card, Game
from cardgen._reprint.old_spelling import in_todays_spelling
from cardgen._reprint.record import Key, Table, read_record, record_path, table_of, write_record
from cardgen._validation.pipeline import inspect


class Marked(NamedTuple):
    path: Path
    cards: list[Card]
    """One that continues is here once for each of its parts."""
    findings: list[Finding]


def record_printed(game: Game, decks: Sequence[str], only: str | None, force: bool) -> Marked:
    report = inspect(game)
    laid_out, chosen = report.printable(force), set(select_cards(game, decks, only))
    faces = [each for each in laid_out.faces if each.card in chosen]
    path = write_record(game, table_after(laid_out, faces, decks, bool(only)))
    return Marked(path, [each.card for each in faces], report.findings)


def table_after(
    laid_out: LaidOutGame, faces: list[CardFaces], decks: Sequence[str], is_by_card: bool
) -> Table:
    """The record once `faces` are printed. Unless chosen one by one, they replace their decks."""
    # Read even when it is all replaced, so that a record from a newer cardgen is not lost.
    earlier = read_record(laid_out.game) or {}
    shelved = _shelved(laid_out.game)
    if earlier and (is_by_card or decks):
        earlier = in_todays_spelling(earlier, laid_out.game)
    kept = {
        key: entry
        for key, entry in earlier.items()
        if is_by_card or key in shelved or (decks and key[0] not in decks)
    }
    return kept | as_printed(laid_out, faces)


def printed_table(game: Game) -> Table:
    """Without the cards of expansions that were not asked for, which are not out of date."""
    if (table := read_record(game)) is None:
        raise OptionError(
            f"Nothing is recorded as printed yet: there is no {record_path(game).name}. "
            "After printing, run `cardgen mark-printed` on the same game, in the same language."
        )
    shelved, table = _shelved(game), in_todays_spelling(table, game)
    return {key: entry for key, entry in table.items() if key not in shelved}


def as_printed(laid_out: LaidOutGame, faces: list[CardFaces]) -> Table:
    table = table_of(laid_out, faces)
    for card in {each.card for each in faces if each.shows_stamp}:
        table[card.deck, card.id] = replace(table[card.deck, card.id], stamped=True)
    return table


def _shelved(game: Game) -> set[Key]:
    return {(card.deck, card.id) for card in game.shelved}
