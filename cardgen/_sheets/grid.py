"""How many cards fit on a page, where they go, and where their backs go. Pure arithmetic."""

import math
from typing import NamedTuple

from cardgen._core.findings import OptionError
from cardgen._core.geometry import Point, Rect
from cardgen._core.units import MM, STANDARD_BLEED, Size, in_mm
from cardgen._core.wording import Worded

CAPTION_HEIGHT = 3.2 * MM
FOLD_GUTTER = 2 * MM
"""Bare paper between the fold and the nearest bleed."""
ORIENTATIONS = ("portrait", "landscape")
FOLDS = ("horizontal", "vertical")
_EXACT_FIT = 1e-6


class Position(NamedTuple):
    """A trimmed card's place, from the page's top left."""

    box: Rect
    upside_down: bool = False


class Reach(NamedTuple):
    """How far a card's background runs past each of its edges."""

    top: float
    right: float
    bottom: float
    left: float

    def from_behind(self) -> "Reach":
        return self._replace(left=self.right, right=self.left)


class SheetGrid(NamedTuple):
    """Cards centred on a page, or standing above or to the left of a fold through its middle."""

    page: Size
    card: Size
    margin: float
    bleed: float
    columns: int
    rows: int
    gap: float
    """From one card's cut to the next one's."""
    fold: str | None = None

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Rect:
        """All the slots, with their bleed."""
        width = self.columns * (self.card.width + self.gap) - self.gap + 2 * self.bleed
        height = self.rows * (self.card.height + self.gap) - self.gap + 2 * self.bleed
        x, y = self.page.width / 2, self.page.height / 2
        x -= width + FOLD_GUTTER if self.fold == "vertical" else width / 2
        y -= height + FOLD_GUTTER if self.fold == "horizontal" else height / 2
        return Rect(x, y, width, height)

    @property
    def captions_at_sides(self) -> bool:
        block = self.block
        return block.y - self.margin < CAPTION_HEIGHT + 1.5 * MM and block.x > block.y

    def box(self, index: int) -> Rect:
        row, column = divmod(index, self.columns)
        block = self.block
        x = block.x + column * (self.card.width + self.gap) + self.bleed
        y = block.y + row * (self.card.height + self.gap) + self.bleed
        return Rect(x, y, *self.card)

    def reach(self, index: int, bleed: float) -> Reach:
        """Towards a neighbour, bleed stops half-way."""
        row, column = divmod(index, self.columns)
        is_outer = (row == 0, column == self.columns - 1, row == self.rows - 1, column == 0)
        return Reach(*(bleed if outer else min(bleed, self.gap / 2) for outer in is_outer))


def pages_of(paper: Size, orientation: str | None) -> list[Size]:
    pages = zip(ORIENTATIONS, (paper.portrait(), paper.landscape()), strict=True)
    return [page for name, page in pages if orientation in (None, name)]


def plan_grid(
    paper: Size,
    card: Size,
    margin: float,
    bleed: float | None = None,
    *,
    gap: float | None = None,
    orientation: str | None = None,
    folds: tuple[str | None, ...] = (None,),
) -> SheetGrid:
    """The orientation, and the one of `folds`, that fits most cards.

    Left out, the bleed is as much as costs no card, and the gap is that of two bleeds.
    """
    pages = pages_of(paper, orientation)
    best = max((_fill(p, card, margin, bleed, gap, f) for p in pages for f in folds), key=_merit)
    if not best.capacity:
        extra = f" with {in_mm(bleed)} mm of bleed" if bleed else ""
        place = f"{'half of ' * bool(best.fold)}{orientation + ' ' if orientation else ''}paper"
        raise OptionError(
            f"A card of {card}{extra} does not fit on {place} of {paper} inside a margin of "
            f"{in_mm(margin)} mm. Choose larger paper, or less margin or bleed."
            + Worded(
                " To spread it over several sheets, give its deck card: {kind: board} in game.yaml."
            )
        )
    return best


def _merit(grid: SheetGrid) -> tuple[int, int, float]:
    # A crooked fold shows least on the cards next to it.
    ranks = {None: 0, "horizontal": grid.rows, "vertical": grid.columns}[grid.fold]
    return grid.capacity, -ranks, round(grid.bleed, 3)


def room_on(page: Size, margin: float, fold: str | None) -> list[float]:
    """The width and the height that the fronts may take."""
    return [
        side / 2 - margin - FOLD_GUTTER if fold == halving else side - 2 * margin
        for side, halving in zip(page, ("vertical", "horizontal"), strict=True)
    ]


def _fill(
    page: Size, card: Size, margin: float, bleed: float | None, gap: float | None, fold: str | None
) -> SheetGrid:
    rooms, rim = room_on(page, margin, fold), 2 * (bleed or 0)
    between = rim if gap is None else gap
    columns, rows = counts = [
        max(0, math.floor((room - rim + between + _EXACT_FIT) / (side + between)))
        for room, side in zip(rooms, card, strict=True)
    ]
    if bleed is None and all(counts):
        spare = [
            (room - n * side - (n - 1) * between, 2 * n if gap is None else 2)
            for room, n, side in zip(rooms, counts, card, strict=True)
        ]
        bleed = _free_bleed(spare)
    bleed = max(0.0, bleed or 0.0)
    return SheetGrid(
        page, card, margin, bleed, columns, rows, 2 * bleed if gap is None else gap, fold
    )


def _free_bleed(spare: list[tuple[float, int]]) -> float:
    """`spare` has, across and down, the unused length and the number of bleeds that share it."""
    bleed = min(STANDARD_BLEED, *(length / edges for length, edges in spare))
    # One pair of margins keeps room for the caption and ruler, if any can.
    beside_captions = max((length - 2 * CAPTION_HEIGHT) / edges for length, edges in spare)
    return min(bleed, beside_captions) if beside_captions >= 0 else bleed


def behind(front: Rect, page: Size, flip: str, offset: Point = (0, 0)) -> Position:
    """Where the back of `front` goes when the sheet turns over its 'long' or 'short' edge."""
    return _mirrored(front, page, (page.width <= page.height) == (flip == "long"), offset)


def across_fold(front: Rect, page: Size, fold: str) -> Position:
    """Where the back of `front` goes on the same page, which is folded in half."""
    return _mirrored(front, page, fold == "vertical", (0, 0))


def _mirrored(front: Rect, page: Size, sideways: bool, offset: Point) -> Position:
    x = page.width - front.right if sideways else front.x
    y = front.y if sideways else page.height - front.bottom
    return Position(Rect(x + offset[0], y + offset[1], front.width, front.height), not sideways)
