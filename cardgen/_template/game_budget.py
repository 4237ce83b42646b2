"""The work that a whole game's layouts may do."""

from collections.abc import Hashable

from cardgen._core import limits
from cardgen._core.findings import Problem

_STEPS_A_TAG = 10
_CHARACTERS_A_STEP = 20

Work = tuple[tuple[Hashable, int], ...]
"""The sides that went beyond their allowance, and by how much."""


class GameBudget:
    """Each side of each card has an allowance, and what goes beyond it comes out of one reserve.

    So no number of ordinary cards reaches the limit.
    """

    def __init__(self) -> None:
        self._beyond: dict[Hashable, int] = {}
        self._total = 0
        self.lately: dict[Hashable, int] = {}
        """The work that has been charged since this was last cleared."""

    def charge(self, side: Hashable, steps: int, xml: str) -> None:
        """A side that is laid out again, as for its stamp, is paid for once."""
        work = steps + xml.count("<") * _STEPS_A_TAG + len(xml) // _CHARACTERS_A_STEP
        if work > limits.FREE_STEPS_A_SIDE:
            self.lately.setdefault(side, work - limits.FREE_STEPS_A_SIDE)
            if not self.affords(((side, self.lately[side]),)):
                raise self._refusal()

    def affords(self, work: Work) -> bool:
        """Takes it out of the reserve."""
        for side, steps in work:
            if side not in self._beyond:
                self._beyond[side] = steps
                self._total += steps
        return not work or self._total <= limits.GAME_STEPS

    def _refusal(self) -> Problem:
        hint = (
            "Use a <pattern> or a picture in place of long loops, or print fewer cards at a time "
            "by giving the deck a `where`."
        )
        return limits.over_limit("steps of work on this game's cards", limits.GAME_STEPS, hint)
