"""Python runs one thread at a time, so long work stands back while someone waits for a picture."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_WAIT = 0.5
"""In seconds. A stream of urgent work slows the rest, but never stops it."""

_urgent_threads: list[int] = []
_change = threading.Condition()


@contextmanager
def urgently() -> Iterator[None]:
    _urgent_threads.append(thread := threading.get_ident())
    try:
        yield
    finally:
        with _change:
            _urgent_threads.remove(thread)
            _change.notify_all()


def give_way() -> None:
    """For loops over cards. It costs next to nothing unless another thread is urgent."""
    if _urgent_threads and threading.get_ident() not in _urgent_threads:
        with _change:
            _change.wait_for(lambda: not _urgent_threads, _LONGEST_WAIT)
