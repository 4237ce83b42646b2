"""A progress bar that appears only on a terminal, and only once work has gone on for a moment."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cardgen._core.progress import Progress, unwatched

_PATIENCE_SECONDS = 0.4


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield unwatched
        return
    began = time.monotonic()
    bar: Any = None

    def update(task: str, done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() - began > _PATIENCE_SECONDS:
            bar = _started_bar()
        if bar is not None:
            bar.update(bar.task_ids[0], description=task, completed=done, total=total)

    try:
        yield update
    finally:
        if bar is not None:
            bar.stop()


def _started_bar() -> Any:
    from rich import console, progress

    columns = ("{task.description}", progress.BarColumn(), progress.MofNCompleteColumn())
    bar = progress.Progress(*columns, console=console.Console(stderr=True), transient=True)
    bar.add_task("")
    bar.start()
    return bar
