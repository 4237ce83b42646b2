"""Which edition of a game is meant: its players, its expansions and its language."""

from typing import NamedTuple


class Edition(NamedTuple):
    players: int | None = None
    expansions: tuple[str, ...] = ()
    language: str | None = None
