"""Games spread over processes. Unlike the standard pools, these both stop at once and notice a
worker that dies."""

import multiprocessing
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, Self

from cardgen._core.findings import Finding, GameError
from cardgen._workers.processes import usable_cores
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
        self._jobs = jobs or usable_cores()
        self._patience = 0.0 if jobs else _WORTH_WORKERS_SECONDS
        self._processes: dict[Any, Any] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()
        self._processes = {}

    def play(self, match: Match, seeds: range) -> Iterator[Tally]:
        batches = _Batches(seeds)
        while batches.left and (self._jobs == 1 or batches.seconds_left < self._patience):
            tally, seconds = _timed(match, batches.take())
            batches.timed(tally.games, seconds)
            self._patience = max(0, self._patience - seconds)
            yield tally
        if batches.left:
            self._start(min(self._jobs, len(batches.left)))
            yield from self._share(match, batches)

    def _start(self, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        while len(self._processes) < count:
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            with _deaf_children():
                process.start()
                self._processes[ours] = process
            theirs.close()

    def _share(self, match: Match, batches: _Batches) -> Iterator[Tally]:
        idle, briefed = list(self._processes), set()
        busy: dict[Any, range] = {}
        crashes: dict[int, list[Finding]] = {}
        while busy or (batches.left and not crashes):
            while idle and batches.left and not crashes:
                pipe = idle.pop()
                busy[pipe] = batches.take(len(self._processes))
                with suppress(OSError):  # A dead worker is reported when its answer is read.
                    pipe.send((None if pipe in briefed else match, busy[pipe]))
                briefed.add(pipe)
            for pipe in wait(list(busy), timeout=0.2):  # Windows sees Ctrl-C only between waits.
                batch = busy.pop(pipe)
                idle.append(pipe)
                answer = _receive(pipe, match, batch)
                if isinstance(answer, list):
                    crashes[batch.start] = answer
                else:
                    batches.timed(len(batch), answer[1])
                    yield answer[0]
        if crashes:
            raise GameError(crashes[min(crashes)])  # The one that a single process would meet.


def _receive(pipe: Any, match: Match, batch: range) -> Any:
    try:
        return pipe.recv()
    except (EOFError, OSError):
        when = f"in a game with a seed from {batch[0]} to {batch[-1]}"
        hint = "Run it again with --jobs 1. A script needs the guard `if __name__ == '__main__'`."
        return match.source.crash(RuntimeError("a worker died"), when, hint).findings


def _timed(match: Match, seeds: range) -> tuple[Tally, float]:
    began = time.perf_counter()
    return match.play_all(seeds), time.perf_counter() - began


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and ends its workers.
    match: Any = None
    with suppress(EOFError, OSError):
        while True:
            briefing, seeds = pipe.recv()
            match = briefing or match
            try:
                pipe.send(_timed(match, seeds))
            except GameError as error:
                pipe.send(error.findings)


@contextmanager
def _deaf_children() -> Iterator[None]:
    """A child inherits this, and so prints no traceback if Ctrl-C comes while it starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
