"""stats."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from cardgen._app.requests import Loader, deck_names
from cardgen._cli.common import CardgenCommand, echo_json, sound_game
from cardgen._cli.old_options import force_option, selects_cards
from cardgen._cli.option_types import split_names
from cardgen._cli.options import game_argument, json_option, loads_data
from cardgen._cli.tables import print_table
from cardgen._core.findings import OptionError, Problem
from cardgen._core.options import SEVERAL
from cardgen._core.values import field_key, show, to_json
from cardgen._model.game import match_key

if TYPE_CHECKING:
    from cardgen._analysis.makeup import CardGroup
    from cardgen._model.game import Deck

_BAR_WIDTH = 30
_Chart = tuple["Deck", list[str], list["CardGroup"]]


@click.command(cls=CardgenCommand)
@game_argument
@click.option(
    "--by",
    metavar="FIELD[,…]",
    multiple=True,
    help=f"Group by this field; two make a cross table. {SEVERAL}",
)
@json_option
@selects_cards
@force_option
@loads_data
def stats(
    game: str | None,
    loader: Loader,
    by: tuple[str, ...],
    as_json: bool,
    decks: tuple[str, ...],
    only: str | None,
    force: bool,
) -> None:
    """Show what the decks are made of, as tables and bar charts.

    Without --by, there is a chart for each field that sorts a deck into a few groups.

    \b
    Example:
      cardgen stats shopgifting-mean --deck items --by price --by power.kind
    """
    from cardgen._data.selection import select_cards

    loaded = sound_game(loader, game, force)
    cards = select_cards(loaded, deck_names(loaded, decks), only)
    chosen = [
        deck.with_cards([c for c in cards if c.deck == deck.name]) for deck in loaded.decks.values()
    ]
    chosen = [deck for deck in chosen if deck.cards]
    if not chosen:
        raise OptionError("No card matches that choice.")
    by = split_names(by, lambda name: any(field_key(name) in deck.labels for deck in chosen))
    try:
        charts = _charts(chosen, list(by), loaded.languages)
    except Problem as problem:
        raise problem.as_option_error() from None
    if as_json:
        echo_json({"decks": [_deck_json(deck, charts) for deck in chosen]})
        return
    most = max(deck.count for deck in chosen)
    rows = ([deck.name, deck.count, deck.distinct, _bar(deck.count, most)] for deck in chosen)
    print_table(loaded.title, ["deck", "copies", "distinct", ""], rows)
    for chart in charts:
        (_print_cross_table if len(by) == 2 else _print_bars)(*chart)


def _charts(decks: list[Deck], by: list[str], languages: Sequence[str]) -> list[_Chart]:
    from cardgen._analysis.makeup import grouped, telling_fields

    if not by:
        return [
            (deck, [p], grouped(deck, [p]))
            for deck in decks
            for p in telling_fields(deck, languages)
        ]

    def fields_had(deck: Deck) -> int:
        known = {*deck.labels, "id", "copies"}
        return sum(
            field_key(path) in known or field_key(path.split(".")[0]) in known for path in by
        )

    # If no deck has them all, the likeliest one says which is missing.
    able = [deck for deck in decks if fields_had(deck) == len(by)]
    likeliest = max(decks, key=lambda deck: (fields_had(deck), len(deck.labels)))
    return [(deck, by, grouped(deck, by)) for deck in able or [likeliest]]


def _print_bars(deck: Deck, paths: list[str], groups: list[CardGroup]) -> None:
    from cardgen._analysis.makeup import heading_of, summary

    headings = [heading_of(deck.labels, path) for path in paths]
    title, most = f"{deck.name} by {', '.join(headings)}", max(group.copies for group in groups)
    if len(paths) == 1 and (numbers := summary(groups)):
        least, mean, greatest, total = (show(round(number, 2)) for number in numbers)
        title += f": {least} to {greatest}, mean {mean}, total {total}"
    rows = (
        [
            *map(_label, g.values),
            g.copies,
            len(g.cards),
            f"{g.copies / deck.count:.0%}",
            _bar(g.copies, most),
        ]
        for g in groups
    )
    print_table(title, [*headings, f"{deck.format.kind}s", "distinct", "share", ""], rows)


def _print_cross_table(deck: Deck, paths: list[str], groups: list[CardGroup]) -> None:
    from cardgen._analysis.makeup import grouped, heading_of

    first, second = (heading_of(deck.labels, path) for path in paths)
    down, across = (grouped(deck, [path]) for path in paths)
    cells = {tuple(map(match_key, group.values)): group.copies for group in groups}
    most, rows = max(group.copies for group in down), []
    for row in down:
        counts = [
            cells.get((match_key(row.values[0]), match_key(c.values[0])), "-") for c in across
        ]
        rows.append([_label(row.values[0]), *counts, row.copies, _bar(row.copies, most)])
    rows.append(["all", *(column.copies for column in across), deck.count, ""])
    headers = [first, *(_label(column.values[0]) for column in across), "all", ""]
    print_table(f"{deck.name} by {first} and {second}", headers, rows)


def _label(value: object) -> str:
    return show(value) or "(empty)"


def _bar(value: int, most: int) -> str:
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    return block * max(1, round(value * min(_BAR_WIDTH / most, 2)))


def _deck_json(deck: Deck, charts: list[_Chart]) -> dict[str, object]:
    tables = [
        {
            "by": paths,
            "groups": [
                {"values": to_json(g.values), "count": g.copies, "distinct": len(g.cards)}
                for g in groups
            ],
        }
        for owner, paths, groups in charts
        if owner is deck
    ]
    return {"deck": deck.name, "count": deck.count, "distinct": deck.distinct, "tables": tables}


COMMANDS = (stats,)
