"""Content that does not fit its element."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.wording import Worded
from cardgen._layout.frame import Leaf
from cardgen._template.elements import Element


class Needs(NamedTuple):
    """What the content would take."""

    width: float
    height: float
    lines: int = 0
    has_long_word: bool = False


class Overflow(Problem):
    """Its hint is a general one, which `overflow_advice` replaces once the card is laid out."""

    def __init__(
        self, element: Element, message: str, box: Rect, needs: Needs, strays: Iterable[Leaf]
    ) -> None:
        hint = Worded(
            f"Shorten the text, or give the <{element.tag}> at {element.origin} more room.",
            "Shorten the text, or give it more room in the design.",
        )
        super().__init__("overflow", message, hint, element.origin, " ".join(element.texts()))
        self.box = box
        self.element = element
        self.needs = needs
        self.strays = tuple(strays)
        """What is out of its place as a result."""
