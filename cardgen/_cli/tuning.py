"""tune."""

import click

from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, echo_json, sound_game
from cardgen._cli.old_options import players_option
from cardgen._cli.option_types import Whole
from cardgen._cli.options import game_argument, json_option, loads_data
from cardgen._cli.playtest_options import (
    bots_option,
    choices_in,
    games_option,
    jobs_option,
    reader_of,
    rotate_option,
    seed_option,
)
from cardgen._cli.progress_bar import progress_bar


@click.command(cls=CardgenCommand)
@game_argument
@click.option(
    "--vary",
    metavar="KEY=A..B",
    multiple=True,
    required=True,
    help="A param, or a card's field as deck.card.field, with a range or a list of values to try. "
    "Repeat it for several.",
)
@click.option(
    "--target",
    "targets",
    metavar="MEASURE=A..B",
    multiple=True,
    help="Bounds for length, finished, seat-gap, bot-gap, card-edge or events.NAME. "
    "Repeat it for several. By default finished=99.. and seat-gap=..3.",
)
@games_option("setting and number of players", 500)
@click.option(
    "--tries",
    metavar="N",
    type=Whole(),
    default=30,
    help="The most settings to try. By default 30.",
)
@players_option("each that may play", "Leave it out to tune for each that may play.", "seats")
@bots_option
@rotate_option("tune always does.", is_used=False)
@seed_option(0)
@jobs_option
@json_option
@loads_data
def tune(
    game: str | None,
    loader: Loader,
    vary: tuple[str, ...],
    targets: tuple[str, ...],
    games: int,
    tries: int,
    seats: int | None,
    bots: tuple[str, ...],
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Search for params and card values that meet your targets.

    The best setting is confirmed on fresh seeds and proposed; no file is changed. This runs the
    Python that game.yaml names under `playtest`, so use it only on games you trust.

    \b
    Example:
      cardgen tune shopgifting-kinder --players 4 --vary draw=1..3 --target length=10..16
    """
    players = seats
    from cardgen._cli.simulation_proposal import proposal_json, show_proposal
    from cardgen.playtest._targets import DEFAULT_TARGETS, parse_target
    from cardgen.playtest._tuning import Brief, Tuner
    from cardgen.playtest._workers import Workers

    aims = [parse_target(text) for text in targets or DEFAULT_TARGETS]
    loaded = sound_game(loader, game, False)
    counts = [] if players else [count for count in loaded.players if count >= len(bots)]
    brief = Brief(choices_in(vary, "--vary"), aims, counts or [players], bots, games, tries, seed)
    with Workers(jobs) as workers, progress_bar() as progress:
        played = loaded.source or loaded
        proposal = Tuner(reader_of(loader, game), played, brief, workers, progress).tune()
    if as_json:
        echo_json(proposal_json(brief, proposal))
    else:
        show_proposal(brief, proposal)


COMMANDS = (tune,)
