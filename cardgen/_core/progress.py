"""How long work reports its progress, without knowing who watches."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many steps are done, and how many there are."""


def unwatched(task: str, done: int, total: int) -> None:
    pass
