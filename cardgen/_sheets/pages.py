"""Which faces lie where on each page. Pure arithmetic."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen._core.geometry import Rect
from cardgen._core.units import Size
from cardgen._layout.frame import Frame
from cardgen._sheets.grid import Position, Reach, SheetGrid
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.plan import Sheet


class PrintedFace(NamedTuple):
    """A frame with as much of its bleed as gets printed."""

    frame: Frame
    reach: Reach

    @property
    def area(self) -> Rect:
        return _area(self.frame.size, self.reach)


@lru_cache(maxsize=64)
def _area(size: Size, reach: Reach) -> Rect:
    return Rect(0, 0, *size).outset(*reach)


class Page(NamedTuple):
    sheet: Sheet
    number: int
    """Of the sheet, from 1."""
    is_back: bool
    faces: list[tuple[PrintedFace, Position]]


def plan_pages(sheets: list[Sheet], options: PrintOptions) -> Iterator[Page]:
    numbered = list(enumerate(sheets, 1))
    for number, sheet in reversed(numbered) if options.reverse else numbered:
        if options.sides != "backs":
            folded_over = _backs(sheet, options) if sheet.grid.fold else []
            yield Page(sheet, number, False, _fronts(sheet, options) + folded_over)
        # Made even if no card on the sheet has a back, to keep the next front on a front.
        if options.sides in ("duplex", "backs"):
            yield Page(sheet, number, True, _backs(sheet, options))


def _fronts(sheet: Sheet, options: PrintOptions) -> list[tuple[PrintedFace, Position]]:
    grid, bleed = sheet.grid, options.bleed_on(sheet.grid, is_back=False)
    slots = zip(sheet.pieces, _slots(grid, bleed, len(sheet.pieces)), strict=True)
    return [(PrintedFace(piece.front, reach), position) for piece, (reach, position) in slots]


def _backs(sheet: Sheet, options: PrintOptions) -> list[tuple[PrintedFace, Position]]:
    grid, bleed = sheet.grid, options.bleed_on(sheet.grid, is_back=True)
    slots = zip(sheet.pieces, _slots(grid, bleed, len(sheet.pieces)), strict=True)
    return [
        (PrintedFace(back, reach.from_behind()), options.back_of(front.box, grid))
        for (_, back), (reach, front) in slots
        if back
    ]


@lru_cache(maxsize=8)
def _slots(grid: SheetGrid, bleed: float, count: int) -> list[tuple[Reach, Position]]:
    return [(grid.reach(index, bleed), Position(grid.box(index))) for index in range(count)]
