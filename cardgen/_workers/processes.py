"""Worker processes.

They are fresh interpreters, as on Windows and macOS. Unlike multiprocessing's, they do not import
the caller's script again, so a program that uses cardgen needs no `__main__` guard.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

Worker = subprocess.Popen[bytes]

_PIPE_BUFFER = 2**16  # A thread that reads a pipe waits for its turn after every read.
# Ctrl-C is for the parent, which ends its workers.
_START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from {0.__module__} import {0.__name__}; {0.__name__}()"
)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def start_worker(
    main: Callable[[], None], environment: Mapping[str, str] = {}, quiet: bool = False
) -> Worker:
    """Runs a module's function, with pipes to its standard input and output."""
    # -P keeps the working folder, which may be a downloaded game, off the import path.
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _START.format(main), *sys.path],
        bufsize=_PIPE_BUFFER,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else None,
        env={**os.environ, **environment},
    )


def stop_workers(workers: Sequence[Worker], join_threads: Callable[[], object]) -> None:
    """`join_threads` waits for whatever uses their pipes, which cannot be closed before."""
    for worker in workers:
        worker.kill()
    join_threads()
    for worker in workers:
        with suppress(OSError), worker:
            pass  # Leaving closes its pipes and waits for it.
