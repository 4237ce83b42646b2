"""Which faces lie where on each page. Pure arithmetic."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen._core.geometry import Rect
from cardgen._layout.frame import Frame
from cardgen._sheets.grid import Position, Reach
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.plan import Sheet


class PrintedFace(NamedTuple):
    """A frame with as much of its bleed as gets printed."""

    frame: Frame
    reach: Reach

    @property
    def area(self) -> Rect:
        return self.frame.trim.inset(*(-side for side in self.reach))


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
    return [
        (PrintedFace(piece.front, grid.reach(index, bleed)), Position(grid.box(index)))
        for index, piece in enumerate(sheet.pieces)
    ]


def _backs(sheet: Sheet, options: PrintOptions) -> list[tuple[PrintedFace, Position]]:
    grid, bleed = sheet.grid, options.bleed_on(sheet.grid, is_back=True)
    return [
        (
            PrintedFace(back, grid.reach(index, bleed).from_behind()),
            options.back_of(grid.box(index), grid),
        )
        for index, (_, back) in enumerate(sheet.pieces)
        if back
    ]
