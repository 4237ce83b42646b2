"""Shares batches among worker processes.

They are fresh interpreters, as on Windows and macOS. Unlike multiprocessing's, they do not import
the caller's script again, so a program that uses cardgen needs no `__main__` guard.
"""

import os
import pickle
import queue
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress

from cardgen.core.findings import OutputError
from cardgen.paint.worker import Batch

_MOST_WORKERS = 8
# Each card needs a few large buffers. These keep them for the next card, where the system would
# otherwise take them back and hand them out again, page by page.
_KEEP_MEMORY = {
    "PILLOW_BLOCKS_MAX": "4",
    "MALLOC_MMAP_THRESHOLD_": str(2**25),
    "MALLOC_TRIM_THRESHOLD_": str(2**26),
}
_START = "import sys; sys.path[:] = sys.argv[1:]; from cardgen.paint.worker import serve; serve()"


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(_MOST_WORKERS, cores or 1)


def write_in_workers(batches: Iterable[Batch], count: int, done: Callable[[int], None]) -> None:
    """`done` hears how many files each finished batch had."""
    # -P keeps the working folder, which may be a downloaded game, off the import path.
    command = [sys.executable, "-P", "-c", _START, *sys.path]
    workers = [
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | _KEEP_MEMORY
        )
        for _ in range(count)
    ]
    idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()
    for worker in workers:
        idle.put(worker)
    feeders = ThreadPoolExecutor(count)
    try:
        running: set[Future[int]] = set()
        for batch in batches:
            running.add(feeders.submit(_hand_over, batch, idle))
            running = _collect(running, done, leave=count)
        _collect(running, done, leave=0)
    finally:
        for worker in workers:
            worker.kill()
        feeders.shutdown(cancel_futures=True)
        for worker in workers:
            with suppress(OSError), worker:
                pass  # Leaving closes its pipes and waits for it.


def _collect(
    running: set[Future[int]], done: Callable[[int], None], leave: int
) -> set[Future[int]]:
    while len(running) > leave:
        # The time-out lets Windows notice Ctrl-C.
        finished, running = wait(running, 0.2, FIRST_COMPLETED)
        for future in finished:
            done(future.result())
    return running


def _hand_over(batch: Batch, idle: "queue.SimpleQueue[subprocess.Popen[bytes]]") -> int:
    worker = idle.get()
    assert worker.stdin and worker.stdout
    try:
        pickle.dump(batch, worker.stdin)
        worker.stdin.flush()
        failure = pickle.load(worker.stdout)
    except (EOFError, OSError):
        raise OutputError(
            "A process that draws cards stopped. Is the computer short of memory?"
        ) from None
    finally:
        idle.put(worker)
    if failure:
        raise failure
    return len(batch.orders)
