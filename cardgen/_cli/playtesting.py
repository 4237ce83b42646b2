"""simulate, tune and play."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen._cli.common import CardgenCommand, Loader, echo_json, json_option, loads_games
from cardgen._cli.progress_bar import progress_bar
from cardgen._cli.summaries import say
from cardgen._core.findings import OptionError

if TYPE_CHECKING:
    from cardgen.playtest._settings import Reader

_players_option = click.option(
    "--players",
    metavar="P",
    type=click.IntRange(1),
    help="By default the most that may play, or one a bot if three or more are named.",
)
_bots_option = click.option(
    "--bots",
    metavar="NAME[,…]",
    default="",
    callback=lambda _context, _option, text: [n.strip() for n in text.split(",") if n.strip()],
    help="In seat order; the last fills the rest. random, search, or one of the game's own.",
)
_seed_option = click.option(
    "--seed", metavar="S", type=click.IntRange(0), default=0, help="One seed, one result."
)
_jobs_option = click.option(
    "--jobs", metavar="J", type=click.IntRange(1, 256), help="Processes; by default one a core."
)


@click.command(cls=CardgenCommand)
@click.argument("game", required=False)
@click.option("--games", metavar="N", type=click.IntRange(1), default=1000, show_default=True)
@_players_option
@_bots_option
@click.option("--rotate", is_flag=True, help="Move the bots on one seat after each game.")
@_seed_option
@click.option(
    "--sweep",
    "sweeps",
    metavar="KEY=A,B,C",
    multiple=True,
    help="Compare values of a param, of players, or of deck.card.field.",
)
@_jobs_option
@click.option("--cards", "all_cards", is_flag=True, help="List every card, not just outliers.")
@click.option(
    "--html",
    metavar="[FILE]",
    is_flag=False,
    flag_value="",
    help="Write a report with charts; by default output/<game>/playtest.html.",
)
@click.option("--replay", metavar="SEED", type=click.IntRange(0), help="Tell one game in words.")
@json_option
@loads_games
def simulate(
    game: str | None,
    loader: Loader,
    games: int,
    players: int | None,
    bots: list[str],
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
    from cardgen._cli import simulation_view as view
    from cardgen.playtest._sweep import plan_sweep, play_matches
    from cardgen.playtest._workers import Workers

    if replay is not None and (sweeps or html is not None):
        raise OptionError("--replay tells one game, so it does not go with --sweep or --html.")
    loaded = loader.sound(game, False)
    choices = _choices(sweeps, "--sweep")
    played = loaded.source or loaded
    trials = plan_sweep(_reader(loader, game), played, choices, players, bots, rotate)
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
        from cardgen.playtest._html_report import write_html

        path = Path(html) if html else Path("output", loaded.name, "playtest.html")
        with progress_bar() as progress:
            write_html(path, loaded, runs, progress)
        click.echo(f"Wrote {path}.", err=True)


@click.command(cls=CardgenCommand)
@click.argument("game", required=False)
@click.option(
    "--vary",
    metavar="KEY=A..B",
    multiple=True,
    required=True,
    help="A param or deck.card.field, with a range or a list of values to try.",
)
@click.option(
    "--target",
    "targets",
    metavar="MEASURE=A..B",
    multiple=True,
    help="Bounds for length, finished, seat-gap, bot-gap, card-edge or events.NAME. "
    "By default finished=99.. and seat-gap=..3.",
)
@click.option(
    "--games", metavar="N", type=click.IntRange(1), default=500, help="For each setting and count."
)
@click.option(
    "--tries", metavar="N", type=click.IntRange(1), default=30, help="The most settings to try."
)
@click.option(
    "--players", metavar="P", type=click.IntRange(1), help="By default, every count that may play."
)
@_bots_option
@_seed_option
@_jobs_option
@json_option
@loads_games
def tune(
    game: str | None,
    loader: Loader,
    vary: tuple[str, ...],
    targets: tuple[str, ...],
    games: int,
    tries: int,
    players: int | None,
    bots: list[str],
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
    from cardgen._cli.simulation_proposal import proposal_json, show_proposal
    from cardgen.playtest._targets import DEFAULT_TARGETS, parse_target
    from cardgen.playtest._tuning import Brief, Tuner
    from cardgen.playtest._workers import Workers

    aims = [parse_target(text) for text in targets or DEFAULT_TARGETS]
    loaded = loader.sound(game, False)
    counts = [] if players else [count for count in loaded.players if count >= len(bots)]
    brief = Brief(_choices(vary, "--vary"), aims, counts or [players], bots, games, tries, seed)
    with Workers(jobs) as workers, progress_bar() as progress:
        played = loaded.source or loaded
        proposal = Tuner(_reader(loader, game), played, brief, workers, progress).tune()
    if as_json:
        echo_json(proposal_json(brief, proposal))
    else:
        show_proposal(brief, proposal)


@click.command(cls=CardgenCommand)
@click.argument("game", required=False)
@_players_option
@_bots_option
@click.option("--seat", metavar="N", type=click.IntRange(1), default=1, help="Yours; 1 starts.")
@click.option("--seed", metavar="S", type=click.IntRange(0), help="To get the same deal again.")
@loads_games
def play(
    game: str | None,
    loader: Loader,
    players: int | None,
    bots: list[str],
    seat: int,
    seed: int | None,
) -> None:
    """Play a game against bots, in the terminal.

    This runs the Python that game.yaml names under `playtest`, so use it only on games you trust.

    \b
    Example:
      cardgen play shopgifting-mean --players 3 --bots bluffer,guard
    """
    import random

    from cardgen._cli.play_session import play_game
    from cardgen.playtest._match import prepare

    loaded = loader.sound(game, False)
    if len(bots) >= (seats := players or max(loaded.players, default=len(bots) + 1)):
        raise OptionError(f"With you, there are only {seats - 1} seats for bots.")
    # One more name than the person gave, for their own seat.
    match = prepare(loaded, players, [*bots, *bots[-1:]])
    if seat > match.box.players:
        raise OptionError(f"There are only {match.box.players} seats.")
    others = match.lineup[:-1]
    match = replace(match, lineup=(*others[: seat - 1], "random", *others[seat - 1 :]))
    seed = random.randrange(1_000_000) if seed is None else seed
    say(f"{loaded.title}, seed {seed}. You are Player {seat} of {match.box.players}.")
    play_game(match, seat - 1, seed)


def _choices(texts: tuple[str, ...], option: str) -> dict[str, list[str]]:
    from cardgen.playtest._settings import parse_choices

    choices = dict(parse_choices(text, option) for text in texts)
    if len(choices) < len(texts):
        raise OptionError(f"{option} names one thing twice. List all its values together.")
    return choices


def _reader(loader: Loader, game: str | None) -> Reader:
    """Reads the untranslated game, which is the one that is played."""
    plain = loader._replace(edition=loader.edition._replace(language=None))
    return lambda params: plain._replace(params={**loader.params, **params}).one(game)


COMMANDS = (simulate, tune, play)
