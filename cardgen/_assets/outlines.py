"""Outlines from SVG path data and from glyphs."""

import math
from functools import lru_cache

from cardgen._core.findings import Problem
from cardgen._core.geometry import Contour, Outline, Point, Segment
from cardgen._core.wording import excerpt


class OutlinePen:
    """The pen protocol that fontTools and HarfBuzz draw with."""

    def __init__(self) -> None:
        self._contours: list[Contour] = []
        self._start: Point = (0, 0)
        self._segments: list[Segment] = []

    @property
    def outline(self) -> Outline:
        self.endPath()
        return tuple(self._contours)

    def moveTo(self, point: Point) -> None:
        self.endPath()
        self._start = point

    def lineTo(self, point: Point) -> None:
        self._segments.append((point,))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._segments.append((first, second, end))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        start = self._segments[-1][-1] if self._segments else self._start
        first, second = (
            ((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (start, end)
        )
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.endPath(closed=True)

    def endPath(self, closed: bool = False) -> None:
        if self._segments:
            self._contours.append(Contour(self._start, tuple(self._segments), closed))
        self._segments = []


@lru_cache(maxsize=1024)
def parse_path(data: str) -> Outline:
    from fontTools.svgLib.path import parse_path as draw

    pen = OutlinePen()
    try:
        draw(data, pen)
    except (ValueError, LookupError, ArithmeticError, TypeError, AttributeError):
        pen = OutlinePen()
    numbers = [n for c in pen.outline for s in ((c.start,), *c.segments) for p in s for n in p]
    if not numbers or not all(math.isfinite(n) and abs(n) < 1e9 for n in numbers):
        hint = "Write SVG path data, such as M0 0 L10 5 Q5 10 0 0 Z."
        raise Problem("bad-attribute", f"{excerpt(data)} is not a path", hint, culprit=data)
    return pen.outline
