"""Cut marks: each continues a card's edge outward from a corner, and none touches a card."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen._core.geometry import Point, Rect, bounds_of
from cardgen._core.units import MM
from cardgen._sheets.grid import CAPTION_HEIGHT, FOLD_GUTTER, SheetGrid

MARK_STYLES = ("corners", "edges", "lines", "outline", "none")
_LENGTH = 4 * MM
_SHORTEST = 1.5 * MM
_CLEARANCE = 0.25 * MM
_THINNEST_GUTTER = 0.5  # Points. Cards any closer share one cut.


class CutMark(NamedTuple):
    start: Point
    end: Point
    on_bleed: bool


def cut_marks(grid: SheetGrid, cards: int) -> list[CutMark]:
    """The marks for the first `cards` slots."""
    filled = {divmod(index, grid.columns) for index in range(cards)}
    marks = (mark for index in range(cards) for mark in _around(grid, index, filled))
    return list({tuple(round(n, 3) for n in (*m.start, *m.end)): m for m in marks}.values())


def edge_marks(grid: SheetGrid, cards: int) -> list[CutMark]:
    """Only the marks round the outside of the cards."""
    boxes = [grid.box(index) for index in range(cards)]

    def is_between_cards(mark: CutMark) -> bool:
        # Such a mark ends half-way across the gap, as near to the next card as to its own.
        near = [box.overhang(Rect(*mark.end, 0, 0)) <= grid.gap / 2 + 1e-6 for box in boxes]
        return sum(near) > 1

    return [mark for mark in cut_marks(grid, cards) if not is_between_cards(mark)]


def cut_lines(grid: SheetGrid, cards: int) -> list[CutMark]:
    """The edge marks, and a line along the whole of every cut."""
    boxes = [grid.box(index).grown(_CLEARANCE) for index in range(cards)]
    span = bounds_of(corner for box in boxes for corner in box.corners).grown(grid.bleed)
    cuts = [corner for index in range(cards) for corner in grid.box(index).corners]
    xs, ys = (sorted({round(corner[axis], 3) for corner in cuts}) for axis in (0, 1))
    return [
        *edge_marks(grid, cards),
        *(CutMark((x, span.y), (x, span.bottom), True) for x in xs),
        *(CutMark((span.x, y), (span.right, y), True) for y in ys),
    ]


def fold_line(grid: SheetGrid) -> tuple[Point, Point]:
    """From margin to margin, stopping short of a caption in its way."""
    is_upright = grid.fold == "vertical"
    inset = grid.margin + CAPTION_HEIGHT * (is_upright != grid.captions_at_sides)
    room = Rect(0, 0, *grid.page).grown(-inset)
    x, y = room.center
    return ((x, room.y), (x, room.bottom)) if is_upright else ((room.x, y), (room.right, y))


def _around(grid: SheetGrid, index: int, filled: set[tuple[int, int]]) -> Iterator[CutMark]:
    box, (row, column) = grid.box(index), divmod(index, grid.columns)
    butted = grid.gap < _THINNEST_GUTTER
    for (x, y), (across, down) in zip(
        box.corners, ((-1, -1), (1, -1), (1, 1), (-1, 1)), strict=True
    ):
        for dx, dy in ((across, 0), (0, down)):
            if (row + dy, column + dx) in filled or (
                butted and (row + down, column + across) in filled
            ):
                near, far = _CLEARANCE, grid.gap / 2
            else:
                near, far = _outward(grid, (x, y), dx, dy)
            if far - near > _CLEARANCE / 2:
                start, end = (x + dx * near, y + dy * near), (x + dx * far, y + dy * far)
                yield CutMark(start, end, near < grid.bleed)


def _outward(grid: SheetGrid, corner: Point, dx: int, dy: int) -> tuple[float, float]:
    """Where a mark with no card in its way starts and ends, measured from the corner."""
    axis = 0 if dx else 1
    if dx + dy > 0 and grid.fold == ("vertical", "horizontal")[axis]:
        # Towards the fold. It leaves the fold's line clear.
        return max(grid.bleed, _CLEARANCE), grid.bleed + FOLD_GUTTER - _CLEARANCE
    to_edge = corner[axis] if dx + dy < 0 else grid.page[axis] - corner[axis]
    room = to_edge - grid.margin
    if meets_caption := grid.captions_at_sides == bool(dx):
        room = max(room - CAPTION_HEIGHT, min(room, _SHORTEST))
    if room - grid.bleed >= _SHORTEST:
        return max(grid.bleed, _CLEARANCE), min(room, grid.bleed + _LENGTH)
    # Cramped: start on the bleed, and run on into the margin, some of which most printers reach.
    if meets_caption and room >= _SHORTEST:
        return _CLEARANCE, room
    return _CLEARANCE, max(room, min(to_edge, _LENGTH))
