"""list, stats and odds."""

import sys

import click

from cardgen._app.odds import OddsRequest, odds_of
from cardgen._app.requests import CardsRequest, Loader
from cardgen._app.stats import Chart, CrossTable, StatsRequest, deck_stats, list_cards, short_fields
from cardgen._cli.common import CardgenCommand, sound_game
from cardgen._cli.options import (
    click_option,
    game_argument,
    json_option,
    loader_players,
    loads_data,
    takes,
)
from cardgen._cli.output import echo_json, print_table, say
from cardgen._cli.summaries import game_summary, pieces_of
from cardgen._core.values import show
from cardgen._model.game import Deck

_BAR_WIDTH = 30
_LONGEST_FRACTION = 60


@click.command(cls=CardgenCommand)
@game_argument
@json_option
@takes(CardsRequest, before={"force": loader_players})
@loads_data
def list_command(game: str | None, loader: Loader, request: CardsRequest, as_json: bool) -> None:
    """Show the cards as cardgen reads them.

    The table has the short fields; --json has them all.

    \b
    Example:
      cardgen list shopgifting-mean --only "card.price > 8"
    """
    loaded = sound_game(loader, game, request.force)
    found = list_cards(loaded, request)
    if as_json:
        echo_json(found.as_json())
        return
    for deck in found.decks.values():
        keys = short_fields(deck)
        counts = ["copies", "parts"] if found.printed_count(deck) > deck.count else ["copies"]
        rows = (
            [card.id, *[card.copies, found.parts.get(card, 1)][: len(counts)]]
            + [show(card[key]) for key in keys]
            for card in deck
        )
        print_table(deck.name, ["card", *counts, *(deck.labels[key] for key in keys)], rows)
    say(game_summary(loaded, {name: found.printed_count(d) for name, d in loaded.decks.items()}))


@click.command(cls=CardgenCommand)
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
    most = max(each.deck.count for each in found)
    continues = any(each.printed > each.deck.count for each in found)
    rows = (
        [deck.name, deck.count, deck.distinct, *[printed] * continues, _bar(deck.count, most)]
        for deck, _, printed in found
    )
    print_table(loaded.title, ["deck", "copies", "distinct", *["printed"] * continues, ""], rows)
    for deck, charts, _ in found:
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


@click.command(cls=CardgenCommand)
@game_argument
@takes(OddsRequest, before={"force": lambda command: loader_players(json_option(command))})
@loads_data
def odds_command(game: str | None, loader: Loader, request: OddsRequest, as_json: bool) -> None:
    """Work out the chance of a hand, exactly.

    Conditions may repeat and overlap, and all must hold in every hand. Several decks are shuffled
    together.

    \b
    Examples:
      cardgen odds sharewood --deck cards --draw 7 --at-least 2 "card.rank > 10"
      cardgen odds sharewood --deck cards --only "card.rank < 6" --draw 5 --sum-at-least 15 rank
    """
    loaded = sound_game(loader, game, request.force)
    pile, conditions, sums, chance = odds_of(loaded, request)
    if chance.fraction is None:
        click.echo(f"Too many cases to count: estimating from {chance.deals:,} deals.", err=True)
    for test in (test for test, each in conditions if not each.cards):
        click.echo(f"No card matches {test}. Check its spelling and its capitals.", err=True)
    if as_json:
        echo_json(chance.as_json())
        return
    subject = f"Each of {request.hands} hands" if request.hands > 1 else "A hand"
    source = f"{pieces_of(loaded, pile)} of '{pile.name}'"
    source += f" where {request.only}" if request.only else ""
    say(f"{subject} of {request.draw}, from the {source}, has")
    for test, each in conditions:
        bound = f"at least {each.least}" if each.most is None else f"at most {each.most}"
        say(f"  {bound} of the {sum(card.copies for card in each.cards)} where {test}")
    for field, total in sums:
        least, most = total.least, total.most
        bound = f"at least {show(least)}" if most is None else f"at most {show(most)}"
        say(f"  a total of {bound} in '{field}'")
    say(f"with a chance of {chance} ({_basis(chance.fraction_text)}).")


def _basis(fraction: str | None) -> str:
    if fraction is None:
        return "an estimate, with 95% confidence"
    if len(fraction) > _LONGEST_FRACTION:
        return "exact; --json has the fraction"
    return f"exactly {fraction}"
