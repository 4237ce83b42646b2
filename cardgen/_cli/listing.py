"""list."""

import click

from cardgen._app.listing import ListRequest, list_cards, short_fields
from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, echo_json, sound_game
from cardgen._cli.options import game_argument, json_option, loader_players, loads_data, takes
from cardgen._cli.summaries import game_summary, say
from cardgen._cli.tables import print_table
from cardgen._core.values import show


@click.command("list", cls=CardgenCommand)
@game_argument
@json_option
@takes(ListRequest, before={"force": loader_players})
@loads_data
def list_command(game: str | None, loader: Loader, request: ListRequest, as_json: bool) -> None:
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
        rows = ([card.id, card.copies, *(show(card[key]) for key in keys)] for card in deck)
        print_table(deck.name, ["card", "copies", *(deck.labels[key] for key in keys)], rows)
    say(game_summary(loaded))


COMMANDS = (list_command,)
