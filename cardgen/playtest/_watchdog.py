"""Breaks into rules that loop without asking anything, which no limit on moves can catch."""

import ctypes
import threading
import time
from collections.abc import Iterator, Sized
from contextlib import contextmanager

PATIENCE_SECONDS = 10.0  # Of processor time, so that a busy machine raises no false alarm.

_beats = 0
_answers: Sized = ()


class Hung(BaseException):
    """Raised inside the loop, so that its traceback names the line."""


def beat(answers: Sized | None = None) -> None:
    """A game has begun. As long as its `answers` grow, it is alive."""
    global _beats, _answers
    _beats += 1
    if answers is not None:
        _answers = answers


@contextmanager
def watching() -> Iterator[None]:
    done = threading.Event()
    guard = threading.Thread(target=_watch, args=(threading.get_ident(), done), daemon=True)
    guard.start()
    try:
        yield
    finally:
        done.set()
        guard.join()


def _watch(thread: int, done: threading.Event) -> None:
    seen, since = (-1, -1), 0.0
    while not done.wait(PATIENCE_SECONDS / 10):
        if (pulse := (_beats, len(_answers))) != seen:
            seen, since = pulse, time.process_time()
        elif time.process_time() - since > PATIENCE_SECONDS:
            # Timer signals would do, but Windows has none.
            interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
            interrupt(ctypes.c_ulong(thread), ctypes.py_object(Hung))
            return
