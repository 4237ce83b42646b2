"""odds."""

import click

from cardgen._app.odds import OddsRequest, odds_of
from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, echo_json, sound_game
from cardgen._cli.options import (
    game_argument,
    json_option,
    loader_players,
    loads_data,
    takes,
)
from cardgen._cli.summaries import pieces_of, say

_LONGEST_FRACTION = 60


@click.command("odds", cls=CardgenCommand)
@game_argument
@takes(OddsRequest, before={"force": lambda command: loader_players(json_option(command))})
@loads_data
def odds_command(game: str | None, loader: Loader, request: OddsRequest, as_json: bool) -> None:
    """Work out the chance of a hand, exactly.

    Conditions may repeat and overlap, and all must hold in every hand. Several decks are shuffled
    together.

    \b
    Example:
      cardgen odds sharewood --deck cards --draw 7 --at-least 2 "card.rank > 10"
    """
    loaded = sound_game(loader, game, request.force)
    pile, conditions, chance = odds_of(loaded, request)
    if chance.fraction is None:
        click.echo(f"Too many cases to count: estimating from {chance.deals:,} deals.", err=True)
    if as_json:
        echo_json(chance.as_json())
        return
    subject = f"Each of {request.hands} hands" if request.hands > 1 else "A hand"
    say(f"{subject} of {request.draw}, from the {pieces_of(loaded, pile)} of '{pile.name}', has")
    for test, each in conditions:
        bound = f"at least {each.least}" if each.most is None else f"at most {each.most}"
        say(f"  {bound} of the {sum(card.copies for card in each.cards)} where {test}")
    say(f"with a chance of {chance} ({_basis(chance.fraction_text)}).")


def _basis(fraction: str | None) -> str:
    if fraction is None:
        return "an estimate, with 95% confidence"
    if len(fraction) > _LONGEST_FRACTION:
        return "exact; --json has the fraction"
    return f"exactly {fraction}"


COMMANDS = (odds_command,)
