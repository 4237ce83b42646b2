"""Lets spare cores work through a list from its end, while this process works from its start.

It is only ever a shortcut. This process never waits for a helper: whatever has not arrived when
the two meet, for whatever reason, it works out itself.
"""

import gc
import io
import pickle
import sys
import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Generic, TypeVar

from cardgen._workers import processes
from cardgen._workers.processes import Worker, start_worker, stop_workers

T = TypeVar("T")
R = TypeVar("R")

_MOST_HELPERS = 3  # Each holds a copy of the game.
_ITEMS_TIMED = 10
_SECONDS_WORTH_HELP = 0.6  # About twice what a helper takes to start.


class Lookahead(Generic[T, R]):
    def __init__(
        self, count: int, brief: Callable[[], T], prepare: Callable[[T], Callable[[int], R | None]]
    ) -> None:
        """A helper calls `prepare` with the brief, for a function from an index to its result.

        `prepare` and the results must pickle. What results share stays shared.
        """
        self._count = count
        self._brief = brief
        self._prepare = prepare
        self._workers: list[Worker] = []
        self._listeners: list[threading.Thread] = []
        self._arrived: list[list[bytes]] = []

    def results(self) -> Generator[R | None, None, None]:
        """One for each item in turn: a helper's, or None if it is for the caller to work out."""
        count, done = self._count, 0
        began, may_start = time.thread_time(), processes.usable_cores() > 1
        try:
            while done < count - self._covered():
                yield None
                done += 1
                if done == 1:
                    began = time.thread_time()  # The first item pays for all the loading.
                elif may_start and done > _ITEMS_TIMED:
                    pace = (time.thread_time() - began) / (done - 1)
                    if pace * (count - done) > _SECONDS_WORTH_HELP:
                        may_start = False
                        self._start()
        finally:
            stop_workers(self._workers, self._join_listeners)
        shares: list[list[R | None]] = [_unpickled(messages) for messages in self._arrived]
        for from_end in reversed(range(count - done)):
            place, helper = divmod(from_end, len(shares))
            yield shares[helper][place]

    def _covered(self) -> int:
        """How many items at the end have all been done."""
        return min(map(len, self._arrived), default=0) * len(self._arrived)

    def _join_listeners(self) -> None:
        for listener in self._listeners:
            listener.join()

    def _start(self) -> None:
        helpers = min(processes.usable_cores() - 1, _MOST_HELPERS)
        with suppress(OSError):
            for index in range(helpers):
                self._workers.append(worker := start_worker(serve, quiet=True))
                # Sent ahead of the brief, so that the helper imports while that is being packed.
                share = range(self._count - 1 - index, -1, -helpers)
                _send(worker, pickle.dumps((self._prepare, share)))
        try:
            brief = pickle.dumps(self._brief())
        except (pickle.PicklingError, TypeError, AttributeError, RecursionError):
            return  # A computed field can hold almost anything.
        for worker in self._workers if len(self._workers) == helpers else ():
            self._arrived.append([])
            listener = threading.Thread(target=_listen, args=(worker, brief, self._arrived[-1]))
            listener.start()
            self._listeners.append(listener)


def _send(worker: Worker, message: bytes) -> None:
    assert worker.stdin
    worker.stdin.write(message)
    worker.stdin.flush()


def _listen(worker: Worker, brief: bytes, arrived: list[bytes]) -> None:
    assert worker.stdout
    pipe = worker.stdout
    with suppress(OSError):
        _send(worker, brief)
        while size := int.from_bytes(pipe.read(4)):
            if len(message := pipe.read(size)) == size:
                arrived.append(message)


def _unpickled(messages: list[bytes]) -> list[R | None]:
    unpickler = pickle.Unpickler(io.BytesIO(b"".join(messages)))
    try:
        return [unpickler.load() for _ in messages]
    except pickle.UnpicklingError:
        return [None] * len(messages)


def serve() -> None:
    gc.disable()  # The pickler keeps nearly everything alive anyway.
    prepare, share = pickle.load(sys.stdin.buffer)
    work, message = prepare(pickle.load(sys.stdin.buffer)), io.BytesIO()
    pickler = pickle.Pickler(message)
    for index in share:
        pickler.dump(work(index))
        sys.stdout.buffer.writelines((message.tell().to_bytes(4), message.getvalue()))
        sys.stdout.buffer.flush()
        message.seek(0)
        message.truncate()
