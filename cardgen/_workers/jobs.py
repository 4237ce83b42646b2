"""One function's turn with some workers: a thread feeds each, and results come back in order."""

import os
import pickle
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Self

from cardgen._workers.errors import WorkerDied
from cardgen._workers.serving import results_of
from cardgen._workers.worker import Worker, environment


@dataclass
class _Chunk:
    items: Sequence[Any]
    outcome: list[Any] | Exception | None = None


class Job:
    """Leaving its `with` block gives idle workers back, and ends busy ones at once."""

    def __init__(
        self, function: Callable[[Any], Any], workers: int, quiet: bool = False, seconds: float = 0
    ) -> None:
        self._function = function
        self._count = workers
        self._terms = (sys.path, environment(), quiet, seconds)
        self._waiting: SimpleQueue[_Chunk | None] = SimpleQueue()
        self._progress = threading.Event()
        self._workers: list[Worker] = []
        self._feeders: list[threading.Thread] = []
        self._ready: set[Worker] = set()
        self._opening = b""
        self._finished = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        keep = set(self._ready) if self._finished else set()
        fed = self._workers[: len(self._feeders)]
        for worker in self._workers[len(fed) :]:
            worker.give_back()
        for worker in fed:
            self._waiting.put(None)
            if worker not in keep:
                worker.process.kill()
        for feeder in self._feeders:
            feeder.join()
        for worker in fed:
            if worker in keep:
                worker.send(b"")
                worker.give_back()
            else:
                worker.stop()

    def delegated(
        self, items: Iterable[Any], meanwhile: Iterable[None] = (), held_back: int = 0
    ) -> Iterator[Any]:
        """So many of the workers get nothing until `meanwhile` is done."""

        def steps() -> Iterator[bool]:
            yield from (True for _ in meanwhile)
            self._feed_up_to(self._count)

        self._start()
        self._feed_up_to(self._count - held_back)
        take_step = partial(next, steps(), False)
        for chunk in self._in_order(([item] for item in items), self._count + 1, take_step):
            if isinstance(chunk.outcome, Exception):
                raise chunk.outcome
            yield from chunk.outcome or ()

    def helped(self, chunks: Iterator[Sequence[Any]]) -> Iterator[Any]:
        with suppress(Exception):  # No process can be started, or the function does not pickle.
            self._start()
            self._feed_up_to(self._count)
        for chunk in self._in_order(chunks, 2 * self._count + 1, self._work_here):
            outcome = chunk.outcome
            yield from outcome if isinstance(outcome, list) else map(self._function, chunk.items)

    def _start(self) -> None:
        for _ in range(self._count):
            self._workers.append(Worker.borrow(self._function.__module__))
        folder = os.sep
        with suppress(OSError):  # It may have been removed.
            folder = str(Path.cwd())
        self._opening = pickle.dumps((folder, *self._terms, pickle.dumps(self._function)))

    def _feed_up_to(self, count: int) -> None:
        for worker in self._workers[len(self._feeders) : count]:
            feeder = threading.Thread(target=self._feed, args=[worker], daemon=True)
            feeder.start()
            self._feeders.append(feeder)

    def _in_order(
        self, chunks: Iterator[Sequence[Any]], most_open: int, keep_busy: Callable[[], bool]
    ) -> Iterator[_Chunk]:
        ahead: deque[_Chunk] = deque()
        while True:
            self._progress.clear()
            still_open = sum(chunk.outcome is None for chunk in ahead)
            has_room = still_open < most_open and len(ahead) < 4 * most_open
            if has_room and (items := next(chunks, None)):
                ahead.append(_Chunk(items))
                self._waiting.put(ahead[-1])
            elif not ahead:
                self._finished = True
                return
            elif ahead[0].outcome is not None:
                yield ahead.popleft()
            elif not keep_busy():
                self._progress.wait(0.2)  # The time-out lets Windows notice Ctrl-C.

    def _work_here(self) -> bool:
        try:
            chunk = self._waiting.get_nowait()
        except Empty:
            return False
        assert chunk
        try:
            chunk.outcome = results_of(self._function, chunk.items)
        except Exception as error:
            chunk.outcome = error
        return True

    def _feed(self, worker: Worker) -> None:
        # It takes no chunk until it is ready, so nobody waits for that.
        if worker.ask(self._opening):
            self._ready.add(worker)
        while chunk := self._waiting.get():
            try:
                answer = worker.ask(pickle.dumps(chunk.items))
                outcome = pickle.loads(answer) if answer else WorkerDied(chunk.items[0])
            except Exception as error:
                outcome = error
            if isinstance(outcome, list):
                chunk.items = ()  # They may be large, and the chunk may have long to wait.
            elif isinstance(outcome, WorkerDied):
                self._ready.discard(worker)
            chunk.outcome = outcome
            self._progress.set()
            if worker not in self._ready:
                return
