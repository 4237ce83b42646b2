"""Shapes as rows of bits, so that any outline, picture or union of them is asked the same way."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from PIL import Image

from cardgen._core.geometry import Outline, Point, Rect, Transform, bounds_of, flattened
from cardgen._text.flowing import Stretch

_FINEST = 0.2
"""Points."""
_MOST_CELLS = 2500
"""Along a side, which bounds the work for a board."""
_CURVE_STEPS = 16
_HAIR = 1e-6

Rows = dict[int, int]
"""For each row of a grid that has any, its covered cells: the lowest bit is the leftmost."""


class Grid(NamedTuple):
    x: float
    y: float
    cell: float
    columns: int
    rows: int

    @classmethod
    def over(cls, window: Rect) -> "Grid":
        cell = max(_FINEST, max(window.width, window.height) / _MOST_CELLS)
        return cls(*window[:2], cell, *(math.ceil(side / cell) for side in window[2:]))

    @property
    def to_cells(self) -> Transform:
        return Transform(self.cell, 0, 0, self.cell, self.x, self.y).inverse()

    def bits(self, left: float, right: float) -> int:
        """The cells that a stretch touches. It is measured in cells."""
        first = max(0, math.floor(left + _HAIR))
        stop = min(self.columns, max(math.floor(left + _HAIR) + 1, math.ceil(right - _HAIR)))
        return ((1 << stop - first) - 1) << first if stop > first else 0

    def rows_between(self, top: float, bottom: float) -> range:
        first = math.floor(top + _HAIR)
        return range(max(0, first), min(self.rows, max(first + 1, math.ceil(bottom - _HAIR))))

    def edges(self, outline: Outline, place: Transform, close: bool = False) -> Rows:
        """The cells that its line passes through."""
        rows: Rows = defaultdict(int)
        for (x1, y1), (x2, y2) in self._sides(outline, place, close):
            if y1 > y2:
                x1, y1, x2, y2 = x2, y2, x1, y1
            slope = (x2 - x1) / (y2 - y1) if y2 - y1 > _HAIR else None
            for row in self.rows_between(y1, y2):
                a, b = x1, x2
                if slope is not None:
                    a, b = x1 + slope * max(0, row - y1), x2 - slope * max(0, y2 - row - 1)
                rows[row] |= self.bits(a, b) if a < b else self.bits(b, a)
        return rows

    def filled(self, outline: Outline, place: Transform) -> Rows:
        """The cells that it covers any part of."""
        crossings = defaultdict(list)
        for (x1, y1), (x2, y2) in self._sides(outline, place, True):
            first, stop = sorted((math.ceil(y1 - 0.5), math.ceil(y2 - 0.5)))
            for row in range(max(0, first), min(self.rows, stop)):
                x = x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1)
                crossings[row].append((x, 1 if y2 > y1 else -1))
        rows = self.edges(outline, place, True)
        for row, found in crossings.items():
            winding = 0
            for (left, turn), (right, _) in pairwise(sorted(found)):
                if winding := winding + turn:
                    rows[row] |= self.bits(left, right)
        return rows

    def outside(self, outline: Outline, place: Transform) -> Rows:
        """The cells that it does not cover whole."""
        filled, edges = self.filled(outline, place), self.edges(outline, place, True)
        whole = self.bits(0, self.columns)
        return {row: whole & ~filled.get(row, 0) | edges.get(row, 0) for row in range(self.rows)}

    def marked(self, image: Image.Image, box: Rect, place: Transform) -> Rows:
        """The cells under the pixels that are set, in a one-bit image that lies in `box`."""
        placed = Transform.between(Rect(0, 0, *image.size), box).then(place).then(self.to_cells)
        bounds = bounds_of(map(placed.apply, Rect(0, 0, *image.size).corners))
        if not (rows := self.rows_between(bounds.y, bounds.bottom)) or not bounds.width:
            return {}
        a, b, c, d, e, f = Transform(f=rows.start).then(placed.inverse())
        seen = image.transform(
            (self.columns, len(rows)), Image.Transform.AFFINE, (a, c, e, b, d, f)
        )
        data, stride = seen.tobytes("raw", "1;R"), (self.columns + 7) // 8
        starts = range(0, len(data), stride)
        return {
            row: int.from_bytes(data[start : start + stride], "little")
            for row, start in zip(rows, starts, strict=True)
        }

    def grown(self, rows: Rows, distance: float) -> Rows:
        """With all that lies within `distance` points of it."""
        reach = min(distance / self.cell, self.rows + self.columns)
        held = [row for row, bits in rows.items() if bits]
        if reach <= 0 or not held:
            return rows
        # A disc is a stack of bars, and the steps are few enough that its size costs little.
        depth = math.ceil(reach)
        stride = math.ceil(depth / 24)
        span = self.rows_between(min(held) - depth, max(held) + depth + 1)
        tall = [rows.get(row, 0) for row in span]
        grown, done = [0] * len(span), 0
        for step in sorted({*range(0, depth, stride), depth}):
            tall = _heightened(tall, step - done)
            narrowing = _half_chord(reach, done) - _half_chord(reach, step) if step else 0
            grown = _widened(list(map(or_, grown, tall)), narrowing)
            done = step
        return dict(zip(span, grown, strict=True))

    def _sides(
        self, outline: Outline, place: Transform, close: bool
    ) -> Iterator[tuple[Point, Point]]:
        to_cells = place.then(self.to_cells).apply
        for contour in outline:
            points = list(map(to_cells, flattened(contour, _CURVE_STEPS)))
            yield from pairwise(points + points[:1] if close or contour.closed else points)


def _half_chord(radius: float, offset: int) -> int:
    return math.ceil(math.sqrt(max(0, radius**2 - offset**2)) - _HAIR)


def _widened(rows: list[int], cells: int) -> list[int]:
    shift = 1
    while cells > 0:
        step = min(shift, cells)
        rows = [bits | bits << step | bits >> step for bits in rows]
        cells, shift = cells - step, shift * 2
    return rows


def _heightened(rows: list[int], cells: int) -> list[int]:
    shift = 1
    while cells > 0:
        step = min(shift, cells)
        blank = [0] * step
        rows = list(map(or_, map(or_, rows, blank + rows), rows[step:] + blank))
        cells, shift = cells - step, shift * 2
    return rows


def united(parts: Iterable[Rows]) -> Rows:
    rows: Rows = defaultdict(int)
    for part in parts:
        for row, bits in part.items():
            rows[row] |= bits
    return rows


def shared(one: Rows, other: Rows) -> Rows:
    return {row: bits & other[row] for row, bits in one.items() if row in other}


class Stencil:
    """Where text may not stand. Beyond its grid, all is free."""

    def __init__(self, grid: Grid, rows: Rows) -> None:
        self._grid = grid
        self._rows = [rows.get(row, 0) for row in range(grid.rows)]

    def clearing(self, stretch: Stretch, top: float, bottom: float) -> list[Stretch]:
        x, y, cell, *_ = grid = self._grid
        span = grid.rows_between((top - y) / cell, (bottom - y) / cell)
        blocked = reduce(or_, self._rows[span.start : span.stop], 0) if span else 0
        left, right = stretch
        blocked &= grid.bits((left - x) / cell, (right - x) / cell)
        if not blocked:
            return [stretch]
        free = []
        while blocked:
            lowest = blocked & -blocked
            past = blocked + lowest
            free.append((left, x + (lowest.bit_length() - 1) * cell))
            left, blocked = x + ((past & -past).bit_length() - 1) * cell, blocked & past
        return [(a, b) for a, b in (*free, (left, right)) if b > a]

    def meets(self, box: Rect) -> bool:
        across = (box.x, box.right)
        return self.clearing(across, box.y, box.bottom) != [across]
