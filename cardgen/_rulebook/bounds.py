"""How large a rulebook may be. Each bound is far above a real one's."""

from cardgen._core.limits import over_limit
from cardgen._core.source import Location

LINES = 20_000
CHARACTERS = 500_000
VALUES = 20_000
TABLE_CELLS = 20_000
STEPS = 5_000_000
PAGES = 500


class BoundCounter:
    """Counts towards one bound."""

    def __init__(self, what: str, limit: int) -> None:
        self._what, self._limit = what, limit
        self._count = 0

    def add(self, count: int, place: Location) -> None:
        self._count += count
        if self._count > self._limit:
            hint = "Shorten it, or repeat less."
            raise over_limit(f"{self._what} in a rulebook", self._limit, hint, place)
