"""Cut marks: each continues a card's edge outward from a corner, and none touches a card."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.core.geometry import Point
from cardgen.core.units import MM
from cardgen.sheets.grid import CAPTION_HEIGHT, Grid

_LENGTH = 4 * MM
_SHORTEST = 1.5 * MM
_CLEARANCE = 0.25 * MM
_THINNEST_GUTTER = 0.5  # Points. Cards any closer share one cut.


class Mark(NamedTuple):
    start: Point
    end: Point
    on_bleed: bool


def cut_marks(grid: Grid, cards: int) -> list[Mark]:
    """The marks for the first `cards` slots."""
    filled = {divmod(index, grid.columns) for index in range(cards)}
    marks = (mark for index in range(cards) for mark in _around(grid, index, filled))
    return list({tuple(round(n, 3) for n in (*m.start, *m.end)): m for m in marks}.values())


def _around(grid: Grid, index: int, filled: set[tuple[int, int]]) -> Iterator[Mark]:
    box, (row, column) = grid.box(index), divmod(index, grid.columns)
    butted = 2 * grid.bleed < _THINNEST_GUTTER
    for (x, y), (across, down) in zip(
        box.corners, ((-1, -1), (1, -1), (1, 1), (-1, 1)), strict=True
    ):
        for dx, dy in ((across, 0), (0, down)):
            if (row + dy, column + dx) in filled or (
                butted and (row + down, column + across) in filled
            ):
                near, far = _CLEARANCE, grid.bleed
            else:
                near, far = _outward(grid, (x, y), dx, dy)
            if far - near > _CLEARANCE / 2:
                start, end = (x + dx * near, y + dy * near), (x + dx * far, y + dy * far)
                yield Mark(start, end, near < grid.bleed)


def _outward(grid: Grid, corner: Point, dx: int, dy: int) -> tuple[float, float]:
    """Where a mark with no card in its way starts and ends, measured from the corner."""
    axis = 0 if dx else 1
    to_edge = corner[axis] if dx + dy < 0 else grid.page[axis] - corner[axis]
    room = to_edge - grid.margin
    if grid.captions_at_sides == bool(dx):
        room = max(room - CAPTION_HEIGHT, min(room, _SHORTEST))
    if room - grid.bleed >= _SHORTEST:
        return max(grid.bleed, _CLEARANCE), min(room, grid.bleed + _LENGTH)
    # Cramped: start on the bleed and, failing that, run on into the printer's margin.
    return _CLEARANCE, room if room >= _SHORTEST else min(to_edge, _LENGTH)
