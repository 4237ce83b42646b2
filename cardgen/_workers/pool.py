"""The one pool of worker processes, for faces, images, playtests and calls with a time limit.

A function here is any callable that pickles: a module's function, a `partial`, a bound method. It
is sent once to each worker, so it carries whatever its items share. Workers outlast a job by a few
seconds, for the next one. A caller that may leave a map early wraps it in `contextlib.closing`.
If a function has a `many`, that is called with several items at once. If it has a `bundle`, a
worker sends its results back in that kind of list.
"""

import importlib
import os
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import TypeVar

from cardgen._workers.serving import IDLE_TIMER, results_of

T = TypeVar("T")
R = TypeVar("R")

_MOST_HELPERS = 3  # Each holds a copy of the function's data.
_ITEMS_TIMED = 10
_SECONDS_WORTH_HELP = 0.6  # About twice what a helper takes to start.
_SECONDS_WORTH_READY_HELP = 0.15
_SECONDS_WORTH_FORKS = 0.05
_CHUNK_SECONDS = 0.1
_FORKS_CHUNK_SECONDS = 0.25  # What the results of a chunk share is pickled once for it.
_STEP_SECONDS = 0.03  # How long a caller may have to wait to show progress, or to break off.

_expected: set[str] = set()
_wanted_next: set[str] = set()


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def parallel_map(function: Callable[[T], R], items: Sequence[T]) -> Generator[R, None, None]:
    """Like `map` of a pure function, but spare cores join in once the job proves long enough.

    They are only a shortcut. Whatever a worker fails at, for any reason, is done again here.
    """
    helpers, worth, chunk_seconds = _helpers(), _SECONDS_WORTH_HELP, _CHUNK_SECONDS
    if _may_fork():
        worth, chunk_seconds = _SECONDS_WORTH_FORKS, _FORKS_CHUNK_SECONDS
    if (module := getattr(function, "__module__", "")) in _expected:
        _expected.remove(module)
        worth = _SECONDS_WORTH_READY_HELP
    done, clock = 0, [(0, 0.0)]  # How many items were done, after how much processor time.
    while done < len(items):
        pace = _pace(clock)
        if helpers and pace * (len(items) - done) > worth:
            chunks = _chunks(items, done, int(chunk_seconds / pace), helpers + 1)
            yield from _helped(function, chunks, helpers)
            return
        size = int(_STEP_SECONDS / pace) if pace else 1
        began = time.thread_time()
        results = results_of(function, items[done : done + max(1, min(size, done))])
        done += len(results)
        clock.append((done, clock[-1][1] + time.thread_time() - began))
        yield from results


def _pace(clock: list[tuple[int, float]]) -> float:
    """From the later half of the readings, as the first items pay for all the loading."""
    (earlier, then), (done, now) = clock[(len(clock) - 1) // 2], clock[-1]
    if done > _ITEMS_TIMED or (done > 2 and now - clock[1][1] > _CHUNK_SECONDS):
        return (now - then) / (done - earlier)
    return 0


def _helped(function: Callable[[T], R], chunks: Iterator[Sequence[T]], helpers: int) -> Iterator[R]:
    if _may_fork():
        from cardgen._workers.forks import Forks

        # Callers look most closely at the first results, so those are spared the pickling.
        first = next(chunks)
        with Forks(function, list(chunks), helpers) as forks:
            while _wanted_next:
                importlib.import_module(_wanted_next.pop())
            yield from results_of(function, first)
            yield from forks.helped()
    else:
        from cardgen._workers.jobs import Job

        with Job(function, helpers, quiet=True) as job:
            yield from job.helped(chunks)


def call_while_importing(module: str, function: Callable[[], R]) -> R:
    """Calls a pure function. If a fork can do that, this process loads the module meanwhile."""
    if module in sys.modules or not (_helpers() and _may_fork()):
        return function()
    from cardgen._workers.forks import Forks

    with Forks(lambda _: function(), [[None]], 1) as forks:
        importlib.import_module(module)
        while _wanted_next and not forks.has_answer:
            importlib.import_module(_wanted_next.pop())
        result: R = next(forks.helped())
    return result


def expect_map(module: str) -> None:
    """Starts the helpers for a `parallel_map` of one of that module's functions."""
    if not _may_fork():
        warm_up(_helpers(), module)
        _expected.add(module)


def expect_import(module: str) -> None:
    """Names a module that will be needed, so that it can be loaded while forks are at work."""
    _wanted_next.add(module)


def _may_fork() -> bool:
    """Windows cannot, on macOS it is unsafe, and so it is wherever a thread may hold a lock."""
    timers = sum(thread.name == IDLE_TIMER for thread in threading.enumerate())
    try:
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1 + timers  # noqa: PTH208
    except OSError:
        return False


def _helpers() -> int:
    return min(usable_cores() - 1, _MOST_HELPERS)


def map_in_workers(
    function: Callable[[T], R], items: Iterable[T], workers: int, meanwhile: Iterable[None] = ()
) -> Generator[R, None, None]:
    """Like `map`, in that many workers, while this process makes the items just ahead of them.

    Raises the function's own exception, or WorkerDied, in that item's turn. With no workers, it
    is `map`. Whenever this process would wait, it takes a step of `meanwhile`.
    """
    if not workers:
        yield from map(function, items)
        return
    from cardgen._workers.jobs import Job

    # Nobody can help with this process's own work, so it must not have to share its core.
    held_back = int(bool(meanwhile) and workers >= max(2, usable_cores()))
    with Job(function, workers) as job:
        yield from job.delegated(items, meanwhile, held_back)


def call_within(seconds: float, function: Callable[[T], R], item: T) -> R:
    """Raises WorkerDied if the call takes longer. What it prints is dropped."""
    from cardgen._workers.jobs import Job

    with Job(function, 1, quiet=True, seconds=seconds) as job:
        results: list[R] = list(job.delegated([item]))
    return results[0]


def warm_up(workers: int, module: str) -> None:
    """Lets workers start and import a module, for a job that is coming."""
    if workers:
        from cardgen._workers.worker import Worker

        for worker in [Worker.borrow(module) for _ in range(workers)]:
            worker.give_back()


def is_warm(module: str) -> bool:
    """Whether an idle worker has that module, or is loading it."""
    from cardgen._workers.worker import Worker

    return Worker.is_ready(module)


def stop_idle() -> None:
    """Ends the idle workers, so that the next job has fresh ones."""
    from cardgen._workers.worker import Worker

    Worker.stop_idle()


def _chunks(items: Sequence[T], start: int, most: int, cores: int) -> Iterator[Sequence[T]]:
    """They shrink toward the end, so that all finish together."""
    while start < len(items):
        size = max(1, min(most, (len(items) - start) // (2 * cores)))
        yield items[start : start + size]
        start += size
