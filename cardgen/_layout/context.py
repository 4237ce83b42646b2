"""What flows down the tree while a card is laid out, and what comes back."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen._assets.library import Assets
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.source import Location
from cardgen._layout.continuation import STRETCH
from cardgen._layout.frame import Item, Leaf
from cardgen._layout.overflow import Overflow
from cardgen._layout.size_advice import is_ready_made
from cardgen._template.elements import Element
from cardgen._text.paragraphs import Prose
from cardgen._text.style import Style
from cardgen._text.typesetter import Typesetter

if TYPE_CHECKING:
    from cardgen._text.stretches import DivisibleProse

_MOST_ADVICE = 25
"""For one element. Advice lays its card out a dozen times, so further cards get a general hint."""


class CellPlace(NamedTuple):
    box: Rect
    inner: Rect
    settings: tuple[tuple[str, object], ...]
    """The attributes of its text, which its row and its table can give too."""


class Inherited(NamedTuple):
    style: Style = Style()
    shrink: float = 1.0
    """Set by a row or column that shrinks its texts together…"""
    floor: float = 0.0
    """…though none below this size."""
    cells: tuple[CellPlace, ...] = ()
    """What a table has settled for the cells of a row, or for one cell."""

    def inside(self, element: Element) -> "Inherited":
        style = self.style.inside(element)
        return self if style is self.style else Inherited(style, *self[1:])

    def shrunk(self, size: float) -> float:
        return max(size * self.shrink, min(size, self.floor))


class Placed:
    __slots__ = ("items", "problems")

    def __init__(self, items: list[Item], problems: list[Problem]) -> None:
        self.items = items
        self.problems = problems

    def add(self, other: "Placed") -> None:
        self.items += other.items
        self.problems += other.problems

    @property
    def overflows(self) -> tuple[Rect, ...]:
        return tuple([p.box for p in self.problems if p.code == "overflow" and p.box])

    @property
    def strays(self) -> tuple[Leaf, ...]:
        return tuple([leaf for p in self.problems if isinstance(p, Overflow) for leaf in p.strays])


class Extent(NamedTuple):
    """The room that content needs along one axis: when squeezed, and when at ease."""

    least: float
    natural: float


@dataclass(eq=False, repr=False)
class LayoutContext:
    """What stays the same for all the cards of a deck."""

    assets: Assets
    typesetter: Typesetter
    trim: Rect
    bleed: float
    size_caps: Mapping[str, float] = field(default_factory=dict)
    proses: dict[tuple[Element, Style], Prose] = field(default_factory=dict)
    fits: dict[tuple[Element, Inherited], Any] = field(default_factory=dict)
    """What `fit_of` has made for this card."""
    wholes: dict[Hashable, "DivisibleProse"] = field(default_factory=dict)
    """Continuing texts, which are typeset once for all their stretches."""
    advice_given: Counter[Location] = field(default_factory=Counter)
    gives_advice: bool = True
    cut: str = "rectangle"
    """The shape of the card."""
    safe: float = 0.0

    def advises(self, origin: Location | None) -> bool:
        """A ready-made layout is not the designer's to change, and gets `size_advice`."""
        if origin is None or is_ready_made(origin) or not self.gives_advice:
            return False
        return self.advice_given[origin] < _MOST_ADVICE

    def prose(self, element: Element, style: Style) -> Prose:
        if (prose := self.proses.get((element, style))) is None:
            make = self._stretch if STRETCH in element.attrs else self.typesetter.prose
            prose = self.proses[element, style] = make(element, style)
        return prose

    def _stretch(self, element: Element, style: Style) -> Prose:
        from cardgen._text.stretches import DivisibleProse

        whole, start, stop = element.attrs[STRETCH]
        if (key := (whole, element.children, style)) not in self.wholes:
            self.wholes[key] = DivisibleProse(self.typesetter.prose(element, style))
        return self.wholes[key].stretch(start, stop)
