"""stats."""

import sys

import click

from cardgen._app.requests import Loader
from cardgen._app.stats import Chart, CrossTable, StatsRequest, deck_stats
from cardgen._cli.common import CardgenCommand, echo_json, sound_game
from cardgen._cli.options import (
    click_option,
    game_argument,
    json_option,
    loader_players,
    loads_data,
    takes,
)
from cardgen._cli.tables import print_table
from cardgen._core.values import show
from cardgen._model.game import Deck

_BAR_WIDTH = 30


@click.command("stats", cls=CardgenCommand)
@game_argument
@click_option(StatsRequest, "by", callback=None)  # Not split yet: a field's name may have a comma.
@json_option
@takes(StatsRequest, without=["by"], before={"force": loader_players})
@loads_data
def stats_command(game: str | None, loader: Loader, request: StatsRequest, as_json: bool) -> None:
    """Show what the decks are made of, as tables and bar charts.

    Without --by, there is a chart for each field that sorts a deck into a few groups.

    \b
    Example:
      cardgen stats shopgifting-mean --deck items --by price --by power.kind
    """
    loaded = sound_game(loader, game, request.force)
    found = deck_stats(loaded, request)
    if as_json:
        echo_json({"decks": [each.as_json() for each in found]})
        return
    most = max(deck.count for deck, _ in found)
    rows = ([deck.name, deck.count, deck.distinct, _bar(deck.count, most)] for deck, _ in found)
    print_table(loaded.title, ["deck", "copies", "distinct", ""], rows)
    for deck, charts in found:
        for chart in charts:
            if chart.cross:
                _print_cross_table(deck, chart.headings, chart.cross)
            else:
                _print_bars(deck, chart)


def _print_bars(deck: Deck, chart: Chart) -> None:
    title, most = f"{deck.name} by {', '.join(chart.headings)}", max(g.copies for g in chart.groups)
    if chart.summary:
        least, mean, greatest, total = (show(round(number, 2)) for number in chart.summary)
        title += f": {least} to {greatest}, mean {mean}, total {total}"
    rows = []
    for group in chart.groups:
        share, bar = f"{group.copies / deck.count:.0%}", _bar(group.copies, most)
        rows.append([*map(_label, group.values), group.copies, len(group.cards), share, bar])
    print_table(title, [*chart.headings, f"{deck.format.kind}s", "distinct", "share", ""], rows)


def _print_cross_table(deck: Deck, headings: list[str], cross: CrossTable) -> None:
    most, rows = max(group.copies for group in cross.down), []
    for row, cells in zip(cross.down, cross.cells, strict=True):
        counts = ("-" if cell is None else cell for cell in cells)
        rows.append([_label(row.values[0]), *counts, row.copies, _bar(row.copies, most)])
    rows.append(["all", *(column.copies for column in cross.across), deck.count, ""])
    headers = [headings[0], *(_label(column.values[0]) for column in cross.across), "all", ""]
    print_table(f"{deck.name} by {' and '.join(headings)}", headers, rows)


def _label(value: object) -> str:
    return show(value) or "(empty)"


def _bar(value: int, most: int) -> str:
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    return block * max(1, round(value * min(_BAR_WIDTH / most, 2)))


COMMANDS = (stats_command,)
