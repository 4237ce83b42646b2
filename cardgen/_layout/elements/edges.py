"""<edges>: each child lies along one edge of a hex, or of another polygon."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect, Transform, regular_corners
from cardgen._core.units import MM
from cardgen._layout.block import Block, Slot
from cardgen._layout.context import Extent, Inherited, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.frame import Group
from cardgen._layout.measure import Measure
from cardgen._layout.sizing import is_positioned
from cardgen._template import attribute_values as value
from cardgen._template.elements import Element

_INSET = 2 * MM
_MOST_TRIES = 4


class _Edge(NamedTuple):
    """Before it is turned by `angle`, it is level, with the polygon below it."""

    middle: Point
    angle: float
    length: float
    narrowing: tuple[float, float]
    """How much of each end goes to the neighbour, for each step inward."""

    def strip(self, inset: float, height: float) -> Rect:
        start, end = (share * (inset + height) for share in self.narrowing)
        x, y = self.middle
        width = max(0, self.length - start - end)
        return Rect(x - self.length / 2 + start, y + inset, width, height)


class AlongEdges(Block):
    attributes = Block.attributes | {
        "sides": value.whole(3, 360),
        "flat": value.FLAG,
        "inset": value.LENGTH,
        "facing": value.choice("up", "out", "in"),
    }

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        return Extent(0, slot.box.width)

    def heights(self, slot: Slot, measure: Measure) -> Extent:
        return Extent(0, slot.box.height)

    def place(self, slot: Slot, engine: Engine) -> Placed:
        element, inherited, box, _ = slot
        attrs, placed = element.attrs, Placed([], [])
        sides, facing = attrs.get("sides", 6), attrs.get("facing", "up")
        # A hex lies as that of a hex card does, and four sides make the box itself.
        is_flat = attrs.get("flat", box.width >= box.height if sides == 6 else sides == 4)
        inset = attrs["inset"].of(min(box[2:])) if "inset" in attrs else _INSET
        edges = _edges(regular_corners(sides, is_flat, box))
        for child, edge in zip(element.elements, edges, strict=False):
            strip, own = _room(child, edge, inset, inherited, box, engine.measure)
            drawn = engine.place(child, inherited, strip, own)
            turn = Transform.about(edge.middle, edge.angle)
            if facing == "out" or (facing == "up" and abs(edge.angle) > 89.99):
                turn = Transform.about(strip.center, 180).then(turn)
            placed.add(Placed([Group(tuple(drawn.items), turn)], drawn.problems))
        if (count := len(element.elements)) > sides:
            message = f"<edges> holds {count} elements, but has {sides} sides"
            hint = "Put what shares an edge in one <row>, or change sides."
            placed.problems.append(Problem("bad-attribute", message, hint, element.origin))
        return placed


def _edges(corners: list[Point]) -> Iterator[_Edge]:
    sides = list(zip(corners, corners[1:] + corners[:1], strict=True))
    angles = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in sides]
    shares = [math.tan((angle - angles[at - 1]) / 2) for at, angle in enumerate(angles)]
    for at, (a, b) in enumerate(sides):
        middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        narrowing = shares[at], shares[(at + 1) % len(sides)]
        yield _Edge(middle, math.degrees(angles[at]), math.dist(a, b), narrowing)


def _room(
    child: Element, edge: _Edge, inset: float, inherited: Inherited, box: Rect, measure: Measure
) -> tuple[Rect, Rect | None]:
    """The strip that is as high as the child, and the child's box in it."""
    deepest = max(0, min(box[2:]) / 2 - inset)

    def needed(height: float) -> Extent:
        room = edge.strip(inset, height)._replace(height=deepest)
        return measure.heights(child, inherited, room, room.width)

    # A higher strip is shorter, so its text may wrap and need a higher one still.
    height = first = min(needed(0).natural, deepest)
    for _ in range(_MOST_TRIES):
        if (least := needed(height).least) <= height:
            break
        height = min(least, deepest)
    else:
        height = first  # It overflows at any height, and this tells best by how much.
    strip = edge.strip(inset, height)
    if is_positioned(child):
        return strip, None
    width = measure.widths(child, inherited, strip).natural or strip.width
    width = width if "width" in child.attrs else min(width, strip.width)
    return strip, Rect(strip.center[0] - width / 2, strip.y, width, height)
