"""What one player may know, and the bot that chooses from it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, Protocol

from cardgen.playtest._pieces import Piece, Pile, open_to


class _Viewed(Protocol):
    """What a view reads of the `Table` that holds it."""

    players: int
    params: Any
    round: int
    facts: dict[str, Any]
    secrets: list[dict[str, Any]]
    _piles: dict[str, list[Pile]]

    def deck(self, name: str) -> tuple[Piece, ...]: ...


class View:
    """One player's window on the table, and the question that they must answer now."""

    __slots__ = ("_table", "about", "options", "question", "seat")

    question: str
    options: tuple[Any, ...]
    about: Mapping[str, Any]

    def __init__(self, table: _Viewed, seat: int) -> None:
        self._table = table
        self.seat = seat

    @property
    def players(self) -> int:
        return self._table.players

    @property
    def params(self) -> Any:
        return self._table.params

    @property
    def round(self) -> int:
        return self._table.round

    @property
    def facts(self) -> Mapping[str, Any]:
        """What the rules have made known to all."""
        return self._table.facts

    @property
    def secrets(self) -> Mapping[str, Any]:
        """What the rules have made known to this player alone."""
        return self._table.secrets[self.seat]

    def deck(self, name: str) -> tuple[Piece, ...]:
        """Every card that the deck was printed with, wherever it is now."""
        return self._table.deck(name)

    def cards(self, pile: str, seat: int | None = None) -> tuple[Piece, ...]:
        """The cards in a shared pile, one's own or that of `seat`, if this player may see them."""
        found = self._find(pile, seat)
        if not open_to(found, self.seat):
            raise LookupError(f"this player may count the pile '{pile}', but not look at it")
        return tuple(found)

    def count(self, pile: str, seat: int | None = None) -> int:
        """How many cards a pile holds, even a hidden one."""
        return len(self._find(pile, seat))

    def _find(self, name: str, seat: int | None) -> Pile:
        piles = self._table._piles.get(name)
        if piles is None:
            raise LookupError(f"there is no pile called '{name}'")
        if piles[0].owner is None:
            return piles[0]
        return piles[self.seat if seat is None else seat]


class Bot(ABC):
    """One player for one game. Use `self.rng` for chance, so that games can be replayed."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    @abstractmethod
    def choose(self, view: View) -> Any:
        """One of `view.options`."""
