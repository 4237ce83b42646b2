"""Where a folded booklet's pages go on two-sided paper. Pure arithmetic.

A piece is what is cut out: two pages side by side, with two more behind them. Pieces are folded
one inside the other, and piece 0 is the outermost.
"""

import math
from typing import NamedTuple

from cardgen._core.geometry import Point, Rect, Transform
from cardgen._core.units import MM, Size
from cardgen._sheets.grid import behind

CUT_GAP = 4 * MM
STEPS_HEIGHT = 12 * MM
MARK_ROOM = 3 * MM


class PagePair(NamedTuple):
    """One side of a piece."""

    left: int
    right: int
    """Page numbers, from 1."""
    place: Transform
    """From the top left of its left page to the paper."""


class SheetSide(NamedTuple):
    pairs: list[PagePair]
    is_back: bool


class Imposition(NamedTuple):
    paper: Size
    """Always portrait, as that is how printers are measured."""
    piece: Size
    slots: list[Transform]
    steps: Rect
    """The room for the instructions, before `turn`."""
    turn: Transform

    def sides(self, pages: int, flip: str, offset: Point = (0, 0)) -> list[SheetSide]:
        """In the order of printing. `pages` is a multiple of 4."""
        sides = []
        for first in range(0, pages // 4, len(self.slots)):
            pieces = list(zip(range(first, pages // 4), self.slots, strict=False))
            fronts = [PagePair(pages - 2 * n, 2 * n + 1, slot) for n, slot in pieces]
            backs = [
                PagePair(2 * n + 2, pages - 2 * n - 1, self._behind(slot, flip, offset))
                for n, slot in pieces
            ]
            sides += [SheetSide(fronts, False), SheetSide(backs, True)]
        return sides

    def _behind(self, slot: Transform, flip: str, offset: Point) -> Transform:
        """Mirrored on the piece and again on the paper, so that the print reads the right way."""
        whole = Rect(0, 0, *self.paper)
        _, is_upside_down = behind(whole, self.paper, flip)
        over = Transform.about(whole.center, 0, not is_upside_down, is_upside_down)
        across = Transform(a=-1, e=self.piece.width)
        return across.then(slot).then(over).then(Transform(e=offset[0], f=offset[1]))


def imposition_for(page: Size, pages: int, paper: Size, margin: float) -> Imposition | None:
    """On the fewest sheets, upright if that takes no more. None if not one piece fits."""
    piece, paper = Size(2 * page.width, page.height), paper.portrait()
    ways = [(paper, Transform()), (paper.landscape(), Transform(0, 1, -1, 0, paper.width, 0))]
    plans = []
    for turned, turn in ways:
        inside = Rect(0, 0, *turned).grown(-margin)
        room = inside.inset(STEPS_HEIGHT + MARK_ROOM, 0, 0, 0)
        if slots := [Transform(e=x, f=y).then(turn) for x, y in _grid(piece, room)]:
            plans.append(
                Imposition(paper, piece, slots, inside._replace(height=STEPS_HEIGHT), turn)
            )
    return min(plans, key=lambda plan: math.ceil(pages / 4 / len(plan.slots)), default=None)


def _grid(piece: Size, room: Rect) -> list[Point]:
    def starts(start: float, length: float, each: float) -> list[float]:
        count = int((length + CUT_GAP) / (each + CUT_GAP))
        first = start + (length + CUT_GAP - count * (each + CUT_GAP)) / 2
        return [first + n * (each + CUT_GAP) for n in range(count)]

    across = starts(room.x, room.width, piece.width)
    return [(x, y) for y in starts(room.y, room.height, piece.height) for x in across]
