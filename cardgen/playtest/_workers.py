"""Games spread over the pool's workers."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from typing import Self, cast

from cardgen._workers import pool
from cardgen._workers.errors import WorkerDied
from cardgen.playtest._match import Match
from cardgen.playtest._tally import Tally

_BATCH_SECONDS = 0.25
_WORTH_WORKERS_SECONDS = 1.5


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
        left, size, pace = seeds, 1, 0.0

        def batches(workers: int) -> Iterator[range]:
            """Runs of seeds that take a moment each, however slow the bots are."""
            nonlocal left
            while left and (workers or self._jobs == 1 or pace * len(left) < self._patience):
                count = max(1, min(size, len(left) // max(1, workers)))
                batch, left = left[:count], left[count:]
                yield batch

        for is_shared in (False, True):  # First here, for as long as that is quicker.
            workers = min(self._jobs, len(left)) if is_shared else 0
            self._used |= bool(workers)
            with closing(_played(match, batches(workers), workers)) as played:
                for tally, seconds in played:
                    pace = max(seconds, 1e-6) / tally.games
                    size = min(8 * tally.games, int(_BATCH_SECONDS / pace))
                    self._patience = max(0, self._patience - seconds)
                    yield tally


def _played(
    match: Match, batches: Iterator[range], workers: int
) -> Generator[tuple[Tally, float], None, None]:
    try:
        yield from pool.map_in_workers(partial(_timed, match), batches, workers)
    except WorkerDied as death:
        seeds = cast(range, death.item)
        when = f"in a game with a seed from {seeds[0]} to {seeds[-1]}"
        error = RuntimeError("a worker died")
        raise match.source.crash(error, when, "Run it again with --jobs 1.") from None


def _timed(match: Match, seeds: range) -> tuple[Tally, float]:
    began = time.perf_counter()
    return match.play_all(seeds), time.perf_counter() - began
