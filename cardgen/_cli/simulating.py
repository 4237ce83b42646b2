"""simulate."""

from pathlib import Path

import click

from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, echo_json, sound_game
from cardgen._cli.old_options import html_option, players_option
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
from cardgen._core.findings import OptionError


@click.command(cls=CardgenCommand)
@game_argument
@games_option("setting of a sweep", 1000)
@players_option(
    "the most that may play, or one a bot if three or more are named",
    "To compare several, use --sweep players=2..4.",
    "seats",
)
@bots_option
@rotate_option("Use it to compare bots.")
@seed_option(0)
@click.option(
    "--sweep",
    "sweeps",
    metavar="KEY=A,B,C",
    multiple=True,
    help="Compare values of a param, of players, or of a card's field, as deck.card.field. "
    "Repeat it for every combination.",
)
@jobs_option
@click.option("--cards", "all_cards", is_flag=True, help="List every card, not just outliers.")
@html_option("the report, with charts", "playtest.html")
@click.option("--replay", metavar="SEED", type=Whole(0), help="Tell one game in words.")
@json_option
@loads_data
def simulate(
    game: str | None,
    loader: Loader,
    games: int,
    seats: int | None,
    bots: tuple[str, ...],
    rotate: bool,
    seed: int,
    sweeps: tuple[str, ...],
    jobs: int | None,
    all_cards: bool,
    html: str | None,
    replay: int | None,
    as_json: bool,
) -> None:
    """Have bots play many games, and report.

    This runs the Python that game.yaml names under `playtest`, so use it only on games you trust.

    \b
    Examples:
      cardgen simulate sharewood --bots heuristic,random --rotate
      cardgen simulate shopgifting-mean --sweep income=2,4,6 --html
    """
    players = seats
    from cardgen._cli import simulation_view as view
    from cardgen.playtest._sweep import plan_sweep, play_matches
    from cardgen.playtest._workers import Workers

    if replay is not None and (sweeps or html is not None):
        raise OptionError("--replay tells one game, so it does not go with --sweep or --html.")
    loaded = sound_game(loader, game, False)
    choices = choices_in(sweeps, "--sweep")
    played = loaded.source or loaded
    trials = plan_sweep(reader_of(loader, game), played, choices, players, bots, rotate)
    if replay is not None:
        view.show_replay(trials[0].match, replay, as_json)
        return
    with Workers(jobs) as workers, progress_bar() as progress:
        matches = [trial.match for trial in trials]
        reports = play_matches(matches, games, seed, workers, progress, "Playing")
    runs = [(trial.name, report) for trial, report in zip(trials, reports, strict=True)]
    if as_json:
        echo_json(view.as_json(trials, reports))
    elif sweeps:
        view.show_sweep(loaded.title, runs, all_cards)
    else:
        view.show_report(loaded.title, reports[0], all_cards)
    if html is not None:
        from cardgen._export.places import unnamed
        from cardgen.playtest._html_report import write_html

        path = Path(html or unnamed(Path("output", loaded.name, "playtest.html"), "--html FILE"))
        with progress_bar() as progress:
            write_html(path, loaded, runs, progress)
        click.echo(f"Wrote {path}.", err=True)


COMMANDS = (simulate,)
