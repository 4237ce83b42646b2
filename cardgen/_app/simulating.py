"""Bots play a game: many times over, once in words, or in search of better settings."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cardgen._app.playtest_requests import SimulateRequest, TuneRequest
from cardgen._app.requests import Loader, PathLike, sound
from cardgen._core.findings import OptionError
from cardgen._core.progress import Progress
from cardgen._model.game import Game
from cardgen._model.playtest_results import Proposal, SettingReport
from cardgen.playtest._match import Match, prepare
from cardgen.playtest._settings import (
    PLAYERS,
    Reader,
    Setting,
    is_players,
    parse_choices,
    settings_of,
    variant,
)
from cardgen.playtest._simulation import play_matches, tell
from cardgen.playtest._tally import MatchResult
from cardgen.playtest._targets import DEFAULT_TARGETS
from cardgen.playtest._tuning import Tuner
from cardgen.playtest._workers import Workers

_MOST_SETTINGS = 1000


def reader_of(loader: Loader, name: PathLike | None) -> Reader:
    """Reads the untranslated game, which is the one that is played."""
    plain = replace(loader, lang=None)
    return lambda params: replace(plain, params=(*loader.params, *params.items())).one(name)


def simulate_game(
    game: Game, request: SimulateRequest, read: Reader, progress: Progress
) -> list[SettingReport]:
    """Without a sweep there is one setting, which is empty."""
    played, choices = sound(game, False).source or game, parse_choices(request.sweeps, "--sweep")
    if math.prod(map(len, choices.values())) > _MOST_SETTINGS:
        raise OptionError(f"That sweep has over {_MOST_SETTINGS:,} settings. Try `cardgen tune`.")
    settings = list(settings_of(choices))
    # All are checked before any is played.
    matches = [_match_for(setting, played, request, read) for setting in settings]
    with Workers(request.jobs) as workers:
        reports = play_matches(matches, request.games, request.seed, workers, progress, "Playing")
    return list(map(SettingReport, settings, reports))


def _match_for(setting: Setting, base: Game, request: SimulateRequest, read: Reader) -> Match:
    game, seats = variant(read, base, setting) if setting else base, request.players
    if PLAYERS in setting and is_players(base, PLAYERS):
        if not setting[PLAYERS].isdecimal():
            raise OptionError(f"'{setting[PLAYERS]}' is not a number of players.")
        seats = int(setting[PLAYERS])
    return prepare(game, seats, request.bots, request.rotate)


def write_playtest_page(
    game: Game, runs: list[SettingReport], name: str, progress: Progress
) -> Path:
    from cardgen._export.places import unnamed
    from cardgen.playtest._html_report import write_html

    path = Path(name or unnamed(Path("output", game.name, "playtest.html"), "--html FILE"))
    write_html(path, game, runs, progress)
    return path


def replay_game(game: Game, request: SimulateRequest, hear: Callable[[str], None]) -> MatchResult:
    """`hear` gets each line as it happens, so that a crash leaves the story up to it."""
    match = prepare(sound(game, False), request.players, request.bots, request.rotate)
    return tell(match, request.replay or 0, hear)


def tune_game(game: Game, request: TuneRequest, read: Reader, progress: Progress) -> Proposal:
    played, choices = sound(game, False).source or game, parse_choices(request.vary, "--vary")
    able: list[int | None] = [count for count in game.players if count >= len(request.bots)]
    players = able if able and not request.players else [request.players]
    targets = request.targets or DEFAULT_TARGETS
    search = request.bots, request.games, request.tries, request.seed
    with Workers(request.jobs) as workers:
        return Tuner(read, played, choices, targets, players, *search, workers, progress).tune()
