"""Content that does not fit its element."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.units import in_mm
from cardgen._core.wording import Worded, counted, excerpt
from cardgen._layout.frame import Leaf
from cardgen._template.elements import Element
from cardgen._text.lines import TOLERANCE

SLACK = 3 * TOLERANCE
"""How far the content of a row, column or table may stick out, and still fit."""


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


def does_not_fit(text: Element, size: float, why: str, where: str = "") -> str:
    words = " ".join(text.texts())
    what = excerpt(words, 30) if words.strip() else "the text"
    return f"{what} does not fit{where} at {round(size, 2):g} pt: {why}"


def too_wide(word: float, room: float) -> str:
    return f"a word is {in_mm(word, 1)} mm wide, in {in_mm(room, 1)} mm"


def too_high(height: float, room: float) -> str:
    return f"it needs {in_mm(height)} mm of height, and has {in_mm(room)}"


def too_many_lines(lines: int, most: float) -> str:
    return f"it needs {counted(lines, 'line')}, and may have {most}"
