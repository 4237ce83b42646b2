"""simulate, tune and play."""

import sys
from contextlib import redirect_stdout

import click

from cardgen._app.playtest_requests import PlayRequest, SimulateRequest, TuneRequest
from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, sound_game
from cardgen._cli.options import game_argument, json_option, loads_data, takes
from cardgen._cli.output import echo_json, progress_bar, say
from cardgen._model.game import Game


@click.command(cls=CardgenCommand)
@game_argument
@takes(SimulateRequest)
@json_option
@loads_data
def simulate_command(
    game: str | None, loader: Loader, request: SimulateRequest, as_json: bool
) -> None:
    """Have bots play many games, and report.

    This runs the Python that game.yaml names under `playtest`, so use it only on games you trust.

    \b
    Examples:
      cardgen simulate sharewood --bots heuristic,random --rotate
      cardgen simulate shopgifting-mean --sweep income=2,4,6 --html
    """
    from cardgen._app.simulating import reader_of, simulate_game, write_playtest_page
    from cardgen._cli.simulation_view import show_report, show_sweep

    loaded = sound_game(loader, game)
    if request.replay is not None:
        _show_replay(loaded, request, as_json)
        return
    with progress_bar() as progress:
        runs = simulate_game(loaded, request, reader_of(loader, game), progress)
    if as_json:  # With a sweep, the top level is the first setting's.
        sweep = {"sweep": [run.as_json() for run in runs]} if request.sweeps else {}
        echo_json(runs[0].report.as_json() | sweep)
    elif request.sweeps:
        show_sweep(loaded.title, [(run.name, run.report) for run in runs], request.all_cards)
    else:
        show_report(loaded.title, runs[0].report, request.all_cards)
    if request.html is not None:
        with progress_bar() as progress:
            path = write_playtest_page(loaded, runs, request.html, progress)
        click.echo(f"Wrote {path}.", err=True)


def _show_replay(game: Game, request: SimulateRequest, as_json: bool) -> None:
    from cardgen._app.simulating import replay_game

    if not as_json:
        replay_game(game, request, say)
        return
    story: list[str] = []
    with redirect_stdout(sys.stderr):
        told = replay_game(game, request, story.append)
    echo_json({"seed": told.seed, "scores": told.scores, "events": told.events, "story": story})


@click.command(cls=CardgenCommand)
@game_argument
@takes(TuneRequest)
@json_option
@loads_data
def tune_command(game: str | None, loader: Loader, request: TuneRequest, as_json: bool) -> None:
    """Search for params and card values that meet your targets.

    The best setting is confirmed on fresh seeds and proposed; no file is changed. This runs the
    Python that game.yaml names under `playtest`, so use it only on games you trust.

    \b
    Example:
      cardgen tune shopgifting-kinder --players 4 --vary draw=1..3 --target length=10..16
    """
    from cardgen._app.simulating import reader_of, tune_game
    from cardgen._cli.simulation_view import show_proposal

    loaded = sound_game(loader, game)
    with progress_bar() as progress:
        proposal = tune_game(loaded, request, reader_of(loader, game), progress)
    if as_json:
        echo_json(proposal.as_json())
    else:
        show_proposal(proposal, request.games)


@click.command(cls=CardgenCommand)
@game_argument
@takes(PlayRequest)
@loads_data
def play_command(game: str | None, loader: Loader, request: PlayRequest) -> None:
    """Play a game against bots, in the terminal.

    This runs the Python that game.yaml names under `playtest`, so use it only on games you trust.

    \b
    Example:
      cardgen play shopgifting-mean --players 3 --bots bluffer,guard
    """
    from cardgen._app.playing import take_seat
    from cardgen._cli.play_session import play_in_terminal

    loaded = sound_game(loader, game)
    sitting = take_seat(loaded, request)
    say(f"{loaded.title}, seed {sitting.seed}. You are Player {request.seat} of {sitting.players}.")
    play_in_terminal(sitting)
