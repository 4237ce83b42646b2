"""play."""

from dataclasses import replace

import click

from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, sound_game
from cardgen._cli.old_options import players_option
from cardgen._cli.option_types import Whole
from cardgen._cli.options import game_argument, loads_data
from cardgen._cli.playtest_options import (
    bots_option,
    seed_option,
)
from cardgen._cli.summaries import say
from cardgen._core.findings import OptionError


@click.command(cls=CardgenCommand)
@game_argument
@players_option(
    "the most that may play, or you and the bots if two or more are named", name="seats"
)
@bots_option
@click.option(
    "--seat",
    metavar="N",
    type=Whole(),
    default=1,
    help="Your seat, counted from the first to play. By default 1.",
)
@seed_option(None)
@loads_data
def play(
    game: str | None,
    loader: Loader,
    seats: int | None,
    bots: tuple[str, ...],
    seat: int,
    seed: int | None,
) -> None:
    """Play a game against bots, in the terminal.

    This runs the Python that game.yaml names under `playtest`, so use it only on games you trust.

    \b
    Example:
      cardgen play shopgifting-mean --players 3 --bots bluffer,guard
    """
    players = seats
    import random

    from cardgen._cli.play_session import play_game
    from cardgen._validation.rules.tables import at_table_of
    from cardgen.playtest._match import prepare

    loaded = sound_game(loader, game, False)
    if len(bots) >= (seats := players or max(loaded.players, default=len(bots) + 1)):
        raise OptionError(f"With you, there are only {seats - 1} seats for bots.")
    # One more name than the person gave, for their own seat.
    match = prepare(loaded, players, [*bots, *bots[-1:]])
    if seat > match.components.players:
        raise OptionError(f"There are only {match.components.players} seats.")
    others = match.lineup[:-1]
    match = replace(match, lineup=(*others[: seat - 1], "random", *others[seat - 1 :]))
    played = at_table_of(loaded.source or loaded, match.components.players)
    seed = random.randrange(1_000_000) if seed is None else seed
    say(f"{loaded.title}, seed {seed}. You are Player {seat} of {match.components.players}.")
    play_game(played, match, seat - 1, seed)


COMMANDS = (play,)
