"""Games spread over the pool's workers."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from typing import Self, cast

from cardgen._core.findings import Finding, GameError
from cardgen._workers import pool
from cardgen.playtest._match import Match
from cardgen.playtest._tally import Tally

_BATCH_SECONDS = 0.25
_WORTH_WORKERS_SECONDS = 1.5


class _Batches:
    """Cuts seeds into runs that take a moment each, however slow the bots are."""

    def __init__(self, seeds: range) -> None:
        self.left = seeds
        self._size = 1
        self._seconds_a_game = 0.0

    def take(self, workers: int = 1) -> range:
        size = max(1, min(self._size, len(self.left) // workers))
        batch, self.left = self.left[:size], self.left[size:]
        return batch

    def timed(self, games: int, seconds: float) -> None:
        self._seconds_a_game = max(seconds, 1e-6) / games
        self._size = max(1, min(8 * games, int(_BATCH_SECONDS / self._seconds_a_game)))

    @property
    def seconds_left(self) -> float:
        return self._seconds_a_game * len(self.left)


class Workers:
    """With `jobs` None, every core is used as soon as there is enough to do."""

    def __init__(self, jobs: int | None) -> None:
        self._jobs = jobs or pool.usable_cores()
        self._patience = 0.0 if jobs else _WORTH_WORKERS_SECONDS
        self._used = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._used:
            pool.stop_idle()  # The rules may have left anything behind in them.

    def play(self, match: Match, seeds: range) -> Generator[Tally, None, None]:
        batches = _Batches(seeds)
        while batches.left and (self._jobs == 1 or batches.seconds_left < self._patience):
            tally, seconds = _timed(match, batches.take())
            batches.timed(tally.games, seconds)
            self._patience = max(0, self._patience - seconds)
            yield tally
        if batches.left:
            self._used = True
            yield from _share(match, batches, min(self._jobs, len(batches.left)))


def _share(match: Match, batches: _Batches, workers: int) -> Iterator[Tally]:
    runs = iter(lambda: batches.take(workers), range(0))
    try:
        with closing(pool.map_in_workers(partial(_timed_or_crashed, match), runs, workers)) as done:
            for answer in done:
                if isinstance(answer, list):
                    raise GameError(answer)
                batches.timed(answer[0].games, answer[1])
                yield answer[0]
    except pool.WorkerDied as death:
        seeds = cast(range, death.item)
        when = f"in a game with a seed from {seeds[0]} to {seeds[-1]}"
        error = RuntimeError("a worker died")
        raise match.source.crash(error, when, "Run it again with --jobs 1.") from None


def _timed(match: Match, seeds: range) -> tuple[Tally, float]:
    began = time.perf_counter()
    return match.play_all(seeds), time.perf_counter() - began


def _timed_or_crashed(match: Match, seeds: range) -> tuple[Tally, float] | list[Finding]:
    try:
        return _timed(match, seeds)
    except GameError as error:
        return error.findings
