"""Outlines from SVG path data and from glyphs."""

import math
import re
from functools import lru_cache

from cardgen._core.findings import Problem
from cardgen._core.geometry import Contour, Outline, Point, Segment
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.wording import excerpt
from cardgen._files.image_files import SVG_NUMBER

_LETTERS = "MmLlHhVvCcSsQqTtAaZz"
_LEADING_ZEROS = lazy_pattern(r"0(?<![0-9.]0)0*(?=[0-9])")
_BARE_POINT = lazy_pattern(r"\.(?![0-9])(?<=[0-9]\.)")
_ARCS = lazy_pattern(f"([Aa])([^{_LETTERS}]*)")
# An arc's two flags are one digit each, and need nothing after them.
_ARC = lazy_pattern(
    r"[\s,]*+".join([*[f"({SVG_NUMBER})"] * 3, *["([01])"] * 2, *[f"({SVG_NUMBER})"] * 2])
)
_STRICT_PATH = lazy_pattern(rf"\s*(?:[{_LETTERS}]\s*+(?:{SVG_NUMBER}\s*+,?+\s*+)*+)*+", re.ASCII)
_FLAT_RADIUS = 1e-5
_SAME_POINT = 1e-9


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

    def arcTo(
        self, rx: float, ry: float, turn: float, large: bool, sweep: bool, end: Point
    ) -> None:
        from fontTools.svgLib.path.arc import EllipticalArc

        start = self._segments[-1][-1] if self._segments else self._start
        if min(rx, ry) <= _FLAT_RADIUS:
            self.lineTo(end)
        elif math.dist(start, end) > _SAME_POINT:
            EllipticalArc(complex(*start), rx, ry, turn, large, sweep, complex(*end)).draw(self)


@lru_cache(maxsize=1024)
def parse_path(data: str) -> Outline:
    from fontTools.svgLib.path import parse_path as draw

    pen = OutlinePen()
    try:
        draw(_respelled(data), pen)
    except (ValueError, LookupError, ArithmeticError, TypeError, AttributeError):
        pen = OutlinePen()
    numbers = [n for c in pen.outline for s in ((c.start,), *c.segments) for p in s for n in p]
    if not numbers or not all(math.isfinite(n) and abs(n) < 1e9 for n in numbers):
        hint = "Write SVG path data, such as M0 0 L10 5 Q5 10 0 0 Z."
        raise Problem("bad-attribute", f"{excerpt(data)} is not a path", hint, culprit=data)
    return pen.outline


def is_strict_path(data: str) -> bool:
    """`parse_path` passes over stray characters, where readers of SVG files stop."""
    return _STRICT_PATH.fullmatch(data) is not None


def _respelled(data: str) -> str:
    """fontTools takes 010 for two numbers, and 1.e2 too."""
    return _BARE_POINT.sub(".0", _LEADING_ZEROS.sub("", _ARCS.sub(_spaced_arcs, data)))


def _spaced_arcs(found: re.Match[str]) -> str:
    parts = _ARC.split(found[2])
    if re.search("[0-9]", "".join(parts[:: _ARC.groups + 1])):
        raise ValueError(found[0])
    return " ".join([found[1], *(part.strip() for part in parts)])
