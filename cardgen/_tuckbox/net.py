"""The flat shape of a tuck box. An edge that two panels share is folded, and any other is cut.

      tuck
dust  lid    dust
left  front  right  rear  glue
dust  base   dust   floor
"""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cardgen._core.geometry import Point, Rect, bounds_of
from cardgen._core.units import MM

Edge = tuple[Point, Point]

GLUE_TAB = 10 * MM
TUCK = 14 * MM
DUST_FLAP = 14 * MM
NOTCH_RADIUS = 8 * MM
_RELIEF = 0.6 * MM
"""How far a flap keeps from the walls that it slides between."""
_ARC_STEPS = 24


@dataclass(frozen=True)
class Panel:
    name: str
    points: tuple[Point, ...]

    @property
    def box(self) -> Rect:
        return bounds_of(self.points)

    @property
    def edges(self) -> list[Edge]:
        return list(pairwise((*self.points, self.points[0])))


@dataclass(frozen=True)
class Net:
    """The box's measures between its folds. The origin is the top left of the left side."""

    width: float
    height: float
    depth: float

    @cached_property
    def panels(self) -> dict[str, Panel]:
        width, height, depth = self.width, self.height, self.depth
        a, b, c, d, e = 0.0, depth, depth + width, 2 * depth + width, 2 * (depth + width)
        dust, tab = min(DUST_FLAP, width * 0.4), min(GLUE_TAB, depth - _RELIEF)
        slant, floor = min(2.5 * MM, depth / 4), depth - _RELIEF
        shapes = {
            "left": _rectangle(a, 0, b, height),
            "front": _rectangle(b, 0, c, height),
            "right": _rectangle(c, 0, d, height),
            "rear": ((d, 0), *self._notch((d + e) / 2), (e, 0), (e, height), (d, height)),
            "glue": ((e, 0), (e + tab, slant), (e + tab, height - slant), (e, height)),
            "lid": _rectangle(b, -depth, c, 0),
            "tuck": self._tuck(b, c),
            "base": _rectangle(b, height, c, height + depth),
            "floor": _flap(d, e, height, floor, slant),
            "dust top left": _flap(a, b, 0, -dust, slant),
            "dust top right": _flap(c, d, 0, -dust, slant),
            "dust bottom left": _flap(a, b, height, dust, slant),
            "dust bottom right": _flap(c, d, height, dust, slant),
        }
        return {name: Panel(name, points) for name, points in shapes.items()}

    @property
    def bounds(self) -> Rect:
        return bounds_of(point for panel in self.panels.values() for point in panel.points)

    @property
    def folds(self) -> list[Edge]:
        return [edge for edge, panels in self._edges.items() if panels == 2]

    @property
    def cuts(self) -> list[Edge]:
        return [edge for edge, panels in self._edges.items() if panels == 1]

    @property
    def creases(self) -> list[Edge]:
        """Each straight line that has a fold, as far as it runs along any edge."""
        creases = []
        for axis in (0, 1):
            for at in sorted({a[axis] for a, b in self.folds if a[axis] == b[axis]}):
                ends = [p for a, b in self._edges if a[axis] == b[axis] == at for p in (a, b)]
                creases.append((min(ends), max(ends)))
        return creases

    @cached_property
    def _edges(self) -> Counter[Edge]:
        edges = (edge for panel in self.panels.values() for edge in panel.edges)
        return Counter((min(edge), max(edge)) for edge in edges)

    @property
    def _tuck_length(self) -> float:
        return min(TUCK, self.height / 2, self.width / 2)

    def _notch(self, middle: float) -> list[Point]:
        # The tuck flap closes the notch from behind, so it must be the longer.
        return _arc((middle, 0), min(NOTCH_RADIUS, self._tuck_length * 0.6), 180, 0)

    def _tuck(self, left: float, right: float) -> tuple[Point, ...]:
        radius = self._tuck_length * 0.7
        y, inset = -self.depth - self._tuck_length + radius, _RELIEF + radius
        corners = (
            *_arc((left + inset, y), radius, 180, 270),
            *_arc((right - inset, y), radius, 270, 360),
        )
        return ((left, -self.depth), *corners, (right, -self.depth))


def _rectangle(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _flap(left: float, right: float, y: float, length: float, slant: float) -> tuple[Point, ...]:
    return (left, y), (right, y), (right - slant, y + length), (left + slant, y + length)


def _arc(center: Point, radius: float, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * n / _ARC_STEPS) for n in range(_ARC_STEPS + 1))
    return [(center[0] + radius * math.cos(a), center[1] + radius * math.sin(a)) for a in angles]
