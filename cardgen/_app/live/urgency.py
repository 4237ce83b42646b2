"""Python runs one thread at a time, so checks stand back while someone waits for a picture."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_WAIT = 0.5
"""In seconds. A stream of urgent work slows a check, but never stops it."""

_waiting: list[None] = []
_change = threading.Condition()


@contextmanager
def urgently() -> Iterator[None]:
    _waiting.append(None)
    try:
        yield
    finally:
        with _change:
            _waiting.pop()
            _change.notify_all()


def give_way() -> None:
    if _waiting:
        with _change:
            _change.wait_for(lambda: not _waiting, _LONGEST_WAIT)
