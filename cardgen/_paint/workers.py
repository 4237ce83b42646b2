"""Shares batches among worker processes."""

import pickle
import queue
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Self

from cardgen._core.findings import OutputError
from cardgen._paint.worker import Batch, serve, write_batch
from cardgen._workers import processes
from cardgen._workers.processes import Worker, start_worker, stop_workers

_MOST_WORKERS = 8
_IMAGES_WORTH_A_WORKER = 8
# Each card needs a few large buffers. These keep them for the next card, where the system would
# otherwise take them back and hand them out again, page by page.
_KEEP_MEMORY = {
    "PILLOW_BLOCKS_MAX": "4",
    "MALLOC_MMAP_THRESHOLD_": str(2**25),
    "MALLOC_TRIM_THRESHOLD_": str(2**26),
}


class Crew:
    """Leaving its `with` block ends every worker at once."""

    def __init__(self) -> None:
        self._workers: list[Worker] = []
        self._feeders = ThreadPoolExecutor(_MOST_WORKERS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        stop_workers(self._workers, lambda: self._feeders.shutdown(cancel_futures=True))

    def start_for(self, images: int, most: int = _MOST_WORKERS) -> None:
        """Starts as many workers as that many images are worth, which may be none."""
        count = min(processes.usable_cores(), images // _IMAGES_WORTH_A_WORKER)
        while count > 1 and len(self._workers) < min(count, most):
            self._workers.append(start_worker(serve, _KEEP_MEMORY))

    def write(self, batches: Iterable[Batch], done: Callable[[int], None]) -> None:
        """`done` hears how many files each finished batch had."""
        idle: queue.SimpleQueue[Worker] = queue.SimpleQueue()
        for worker in self._workers:
            idle.put(worker)
        running: set[Future[int]] = set()
        for batch in batches:
            if self._workers:
                running.add(self._feeders.submit(_hand_over, batch, idle))
                running = _collect(running, done, leave=len(self._workers))
            else:
                write_batch(batch)
                done(len(batch.orders))
        _collect(running, done, leave=0)


def _collect(
    running: set[Future[int]], done: Callable[[int], None], leave: int
) -> set[Future[int]]:
    while len(running) > leave:
        # The time-out lets Windows notice Ctrl-C.
        finished, running = wait(running, 0.2, FIRST_COMPLETED)
        for future in finished:
            done(future.result())
    return running


def _hand_over(batch: Batch, idle: queue.SimpleQueue[Worker]) -> int:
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
