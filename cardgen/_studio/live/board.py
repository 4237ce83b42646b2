"""Where an open game's state is posted, for any number of tabs to follow."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from cardgen._studio.live.state import GameState


class StateBoard:
    def __init__(self, state: GameState) -> None:
        self.state = state
        self.change = threading.Condition()
        """Held while posting, and by anyone whose post depends on the state."""
        self._listeners: list[Callable[[], object]] = []

    @property
    def is_heard(self) -> bool:
        return bool(self._listeners)

    def post(self, **parts: Any) -> None:
        with self.change:
            self.state = self.state._replace(revision=self.state.revision + 1, **parts)
            self.wake()

    def wake(self) -> None:
        with self.change:
            self.change.notify_all()
            for listener in self._listeners:
                listener()

    @contextmanager
    def heard_by(self, listener: Callable[[], object]) -> Iterator[None]:
        """It is called from the thread that posts, and must not wait."""
        with self.change:
            self._listeners.append(listener)
        try:
            yield
        finally:
            with self.change:
                self._listeners.remove(listener)
