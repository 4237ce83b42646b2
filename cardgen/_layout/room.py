"""The room that its surroundings leave to a text."""

import math
from typing import TYPE_CHECKING, NamedTuple

from cardgen._core.geometry import Point
from cardgen._template.elements import Element

if TYPE_CHECKING:
    from cardgen._layout.stencils import Stencil


class Room(NamedTuple):
    """In the text's own coordinates, before it or its parents are turned."""

    stencil: "Stencil"
    corners: tuple[Point, ...]
    """Where the text's box has been seen to start. It is measured before its place is known."""
    ceiling: float = -math.inf
    floor: float = math.inf
    """The top and bottom of the outline that it follows."""


class Situated(Element):
    """An element at one place on one card. Being a new one, it shares no other's results."""

    __slots__ = ("room", "written")

    def __init__(
        self, written: Element, children: tuple[Element | str, ...], room: Room | None = None
    ) -> None:
        super().__init__(written.start, children, written.origin, written.problems)
        self.written = written
        self.room = room


def shapes_text(element: Element) -> bool:
    return "avoid" in element.attrs or "shape" in element.attrs
