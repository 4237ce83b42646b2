"""Diagrams: layouts that stand in a rulebook as pictures do."""

from typing import NamedTuple

from cardgen._branding.drawing_kit import DrawingKit
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect, Transform
from cardgen._core.source import Location
from cardgen._core.units import MM, Size, parse_size
from cardgen._core.values import Text
from cardgen._core.wording import excerpt
from cardgen._layout.frame import Group, Item

_USUAL_SIZE = Size(80 * MM, 50 * MM)


class Diagram(NamedTuple):
    items: list[Item]
    size: Size

    @property
    def aspect(self) -> float:
        return self.size.width / self.size.height

    def scaled_to(self, box: Rect) -> Item:
        return Group(tuple(self.items), Transform.between(Rect(0, 0, *self.size), box))


def diagram(kit: DrawingKit, layout: str, size_text: str, place: Location) -> Diagram:
    try:
        size = parse_size(size_text, {}) if size_text else _USUAL_SIZE
    except Problem:
        message = f"{excerpt(size_text)} is not the size of a diagram"
        hint = 'Write the width and height that it is drawn at, in mm, as in "80x50".'
        raise Problem("bad-rulebook", message, hint) from None
    return Diagram(kit.panel(layout, size, place, part=Text("diagram")), size)
