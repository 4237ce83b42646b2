"""Bots play a game: many times over, once in words, or in search of better settings."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cardgen._app.playtest_requests import SimulateRequest, TuneRequest
from cardgen._app.requests import Loader, PathLike, sound
from cardgen._core.progress import Progress
from cardgen._model.game import Game
from cardgen._model.playtest_results import Proposal, SettingReport
from cardgen.playtest._match import prepare
from cardgen.playtest._settings import Reader, parse_choices
from cardgen.playtest._simulation import play_matches, tell
from cardgen.playtest._sweep import plan_sweep
from cardgen.playtest._tally import MatchResult
from cardgen.playtest._targets import DEFAULT_TARGETS
from cardgen.playtest._tuning import Brief, Tuner
from cardgen.playtest._workers import Workers


def reader_of(loader: Loader, name: PathLike | None) -> Reader:
    """Reads the untranslated game, which is the one that is played."""
    plain = replace(loader, lang=None)
    return lambda params: replace(plain, params=(*loader.params, *params.items())).one(name)


def simulate_game(
    game: Game, request: SimulateRequest, read: Reader, progress: Progress
) -> list[SettingReport]:
    """Without a sweep there is one setting, which is empty."""
    played, choices = sound(game, False).source or game, parse_choices(request.sweeps, "--sweep")
    trials = plan_sweep(read, played, choices, request.players, request.bots, request.rotate)
    settings, matches = zip(*trials, strict=True)
    with Workers(request.jobs) as workers:
        reports = play_matches(matches, request.games, request.seed, workers, progress, "Playing")
    return list(map(SettingReport, settings, reports))


def write_playtest_page(
    game: Game, runs: list[SettingReport], name: str, progress: Progress
) -> Path:
    from cardgen._export.places import unnamed
    from cardgen.playtest._html_report import write_html

    path = Path(name or unnamed(Path("output", game.name, "playtest.html"), "--html FILE"))
    write_html(path, game, [(run.name, run.report) for run in runs], progress)
    return path


def replay_game(game: Game, request: SimulateRequest, hear: Callable[[str], None]) -> MatchResult:
    """`hear` gets each line as it happens, so that a crash leaves the story up to it."""
    match = prepare(sound(game, False), request.players, request.bots, request.rotate)
    return tell(match, request.replay or 0, hear)


def tune_game(game: Game, request: TuneRequest, read: Reader, progress: Progress) -> Proposal:
    played, choices = sound(game, False).source or game, parse_choices(request.vary, "--vary")
    counts = [] if request.players else [n for n in game.players if n >= len(request.bots)]
    targets, bots = request.targets or DEFAULT_TARGETS, request.bots
    effort = request.games, request.tries, request.seed
    brief = Brief(choices, targets, counts or [request.players], bots, *effort)
    with Workers(request.jobs) as workers:
        return Tuner(read, played, brief, workers, progress).tune()
