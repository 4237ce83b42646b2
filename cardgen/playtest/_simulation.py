"""Many games, or one told in words."""

from collections.abc import Callable, Sequence
from contextlib import closing

from cardgen._core.findings import OptionError
from cardgen._core.progress import Progress, unwatched
from cardgen._model.game import Game
from cardgen._model.playtest_results import Report
from cardgen.playtest import _watchdog as watchdog
from cardgen.playtest._match import Match, prepare
from cardgen.playtest._report import summarize
from cardgen.playtest._tally import MatchResult, Tally
from cardgen.playtest._workers import Workers

MOST_GAMES = 1_000_000_000  # Each run's seed has this many games of its own.


def simulate(
    game: Game,
    *,
    games: int = 1000,
    players: int | None = None,
    bots: Sequence[str] = (),
    rotate: bool = False,
    seed: int = 0,
    jobs: int | None = 1,
    progress: Progress = unwatched,
) -> Report:
    """Have bots play a loaded game. This runs the Python that its game.yaml names.

    `bots` take the seats in order, and the last fills the rest. `jobs=None` uses every core.
    """
    if jobs is not None and jobs < 1:
        raise OptionError("There must be at least one job.")
    match = prepare(game, players, [bots] if isinstance(bots, str) else bots, rotate)
    with Workers(jobs) as workers:
        return play_matches([match], games, seed, workers, progress, "Playing")[0]


def play_matches(
    matches: Sequence[Match], games: int, seed: int, workers: Workers, progress: Progress, task: str
) -> list[Report]:
    if not 1 <= games <= MOST_GAMES or seed < 0:
        raise OptionError(f"Play from 1 to {MOST_GAMES:,} games, with a seed of 0 or more.")
    reports: list[Report] = []
    for match in matches:
        total, first = Tally(match.components.players), seed * MOST_GAMES
        with closing(workers.play(match, range(first, first + games))) as tallies:
            for tally in tallies:
                total.merge(tally)
                progress(task, len(reports) * games + total.games, len(matches) * games)
        reports.append(summarize(match, total, seed))
    return reports


def tell(match: Match, seed: int, write: Callable[[str], None]) -> MatchResult:
    """One game in words, with its secrets in brackets."""
    seats = (f"Player {seat + 1}: {bot}" for seat, bot in enumerate(match.seating(seed)))
    write(f"Seed {seed}. {', '.join(seats)}.")
    with watchdog.watching():
        outcome = match.play(seed, lambda line, to: write(line if to is None else f"  [{line}]"))
    write(ending(outcome))
    return outcome


def ending(outcome: MatchResult) -> str:
    if outcome.scores is None:
        return f"The game stalled: it had not ended after {len(outcome.answers):,} moves."
    scores = ", ".join(f"Player {seat + 1}: {n:g}" for seat, n in enumerate(outcome.scores))
    winners = " and ".join(f"Player {seat + 1}" for seat in outcome.winners)
    return (
        f"Scores. {scores}. {winners} {'wins' if len(outcome.winners) == 1 else 'share the win'}."
    )
