"""What stands between the paragraphs of a text, and draws itself there."""

from abc import ABC, abstractmethod

from cardgen._core.geometry import Rect
from cardgen._layout.context import LayoutContext, Placed


class DrawnInsert(ABC):
    """Each `Insert` that a phrase adds to a text is one of these."""

    divides = False
    parts = 0

    def part(self, start: int, stop: int) -> "DrawnInsert":
        return self

    @abstractmethod
    def extent(self, room: float) -> tuple[float, float]: ...

    @abstractmethod
    def place(self, box: Rect, scale: float, role: str, context: LayoutContext) -> Placed:
        """`box` is its line on the card, and `scale` how far the text has shrunk."""
