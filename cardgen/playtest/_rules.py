"""The class that a designer extends with a game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from cardgen.playtest._checks import Checks
from cardgen.playtest._pieces import Piece
from cardgen.playtest._table import Table
from cardgen.playtest._view import Bot


class Rules(ABC):
    """One game, from the deal in `__init__` to the scores."""

    bots: ClassVar[Mapping[str, type[Bot]]] = {}
    """The game's own bots. The one called 'heuristic' is the default."""
    events: ClassVar[Sequence[str]] = ()
    """Events to report even if they never happen."""
    max_moves: ClassVar[int] = 10_000
    """A game that asks more questions than this has stalled."""
    lookahead: ClassVar[int] = 60
    """How many moves the search bot plays on before it compares scores."""
    table_talk: ClassVar[Sequence[str]] = ()
    """Questions whose answers bind nobody. The search bot takes their first option, unsearched."""
    facts_for_bots: ClassVar[Sequence[str]] = ()
    """Keys of `table.facts` that `cardgen play` leaves out, such as tallies of others' habits."""
    owners_known: ClassVar[bool] = False
    """Whether all know which cards each player has, as in a deck-builder, if not in which pile."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @classmethod  # noqa: B027 (most games need no checks)
    def check(cls, checks: Checks) -> None:
        """Refuse params and cards that these rules cannot play. Runs once, before any game."""

    @classmethod
    def label(cls, card: Piece) -> str:
        """What a card is called in replays and in `cardgen play`."""
        return str(card)

    @abstractmethod
    def play(self) -> None:
        """Play until the game ends."""

    @abstractmethod
    def score(self, seat: int) -> float:
        """The player's score if the game ended now. The highest wins."""
