"""What a worker process runs. It imports next to nothing, so that it starts quickly."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO, Any

IDLE_TIMER = "idle worker"
"""The name of each thread that waits to end a worker, and does nothing else."""


def results_of(function: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
    many = getattr(function, "many", None)
    return list(many(items) if many else map(function, items))


def packed_results(function: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
    return getattr(function, "bundle", list)(results_of(function, items))


def write_message(pipe: IO[bytes], message: bytes) -> None:
    with suppress(OSError, ValueError):  # The other end has gone, which the next read shows.
        pipe.writelines((len(message).to_bytes(8), message))
        pipe.flush()


def read_message(pipe: IO[bytes]) -> bytes:
    """Empty if the other end has gone."""
    with suppress(OSError, ValueError):
        size = int.from_bytes(pipe.read(8))
        if len(message := pipe.read(size)) == size:
            return message
    return b""


def serve(module: str) -> None:
    """A job is an opening message, then chunks of items, then an empty message."""
    gc.set_threshold(500_000, 10, 10)  # As in __main__.py.
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    nowhere = os.open(os.devnull, os.O_RDWR)
    # The pipes move aside, out of the way of a function that reads or prints.
    with open(os.dup(0), "rb") as inbox, open(os.dup(1), "wb", 2**16) as outbox:  # noqa: PTH123
        stderr = os.dup(2)
        os.dup2(nowhere, 0)
        with suppress(ImportError):
            __import__(module)
        os.chdir(os.sep)  # Windows cannot remove a folder that an idle worker is in.
        while opening := read_message(inbox):
            _serve_job(opening, inbox, outbox, nowhere, stderr)
            os.chdir(os.sep)
        os._exit(0)  # The parent has gone, so nothing is left to flush.


def _serve_job(
    opening: bytes, inbox: IO[bytes], outbox: IO[bytes], nowhere: int, stderr: int
) -> None:
    folder, sys.path[:], environment, quiet, seconds, packed = pickle.loads(opening)
    with suppress(OSError):
        os.chdir(folder)
    if os.environ != environment:
        os.environ.clear()
        os.environ.update(environment)
    for stream in (1, 2):
        os.dup2(nowhere if quiet else stderr, stream)
    # A timed call's parent may be waiting on a thread that Ctrl-C does not reach.
    signal.signal(signal.SIGINT, signal.SIG_DFL if seconds else signal.SIG_IGN)
    function = pickle.loads(packed)
    write_message(outbox, b"ready")
    while message := read_message(inbox):
        if seconds:  # This timer needs no turn of the interpreter, nor a living parent.
            faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        try:
            items, message = pickle.loads(message), b""
            answer = pickle.dumps(packed_results(function, items))
        except Exception as error:
            answer = pickle.dumps(error)
        faulthandler.cancel_dump_traceback_later()
        write_message(outbox, answer)
        items = answer = b""
