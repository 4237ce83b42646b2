"""How many cards fit on a page, where they go, and where their backs go. Pure arithmetic."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.core.findings import OptionError
from cardgen.core.geometry import Point, Rect
from cardgen.core.units import MM, STANDARD_BLEED, Size, in_mm

CAPTION_HEIGHT = 3.2 * MM
_EXACT_FIT = 1e-6


class Slot(NamedTuple):
    """A trimmed card's place, from the page's top left."""

    box: Rect
    upside_down: bool = False


@dataclass(frozen=True)
class Grid:
    """Cards centred on a page, each with its own bleed."""

    page: Size
    card: Size
    margin: float
    bleed: float
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Rect:
        """All the slots, with their bleed."""
        width = self.columns * (self.card.width + 2 * self.bleed)
        height = self.rows * (self.card.height + 2 * self.bleed)
        return Rect((self.page.width - width) / 2, (self.page.height - height) / 2, width, height)

    @property
    def captions_at_sides(self) -> bool:
        block = self.block
        return block.y - self.margin < CAPTION_HEIGHT + 1.5 * MM and block.x > block.y

    def box(self, index: int) -> Rect:
        row, column = divmod(index, self.columns)
        block = self.block
        x = block.x + column * (self.card.width + 2 * self.bleed) + self.bleed
        y = block.y + row * (self.card.height + 2 * self.bleed) + self.bleed
        return Rect(x, y, *self.card)


def plan_grid(paper: Size, card: Size, margin: float, bleed: float | None = None) -> Grid:
    """The orientation that fits most cards. Left out, the bleed is as much as costs no card."""
    grids = [_fill(page, card, margin, bleed) for page in (paper.portrait(), paper.landscape())]
    best = max(grids, key=lambda grid: (grid.capacity, round(grid.bleed, 3)))
    if not best.capacity:
        extra = f" with {in_mm(bleed)} mm of bleed" if bleed else ""
        raise OptionError(
            f"A card of {card}{extra} does not fit on paper of {paper} inside a margin of "
            f"{in_mm(margin)} mm. Choose larger paper, or less margin or bleed."
        )
    return best


def _fill(page: Size, card: Size, margin: float, bleed: float | None) -> Grid:
    rooms = [side - 2 * margin for side in page]
    counts = [
        max(0, math.floor((room + _EXACT_FIT) / (side + 2 * (bleed or 0))))
        for room, side in zip(rooms, card, strict=True)
    ]
    if bleed is None and all(counts):
        spare = [
            (room - n * side, 2 * n) for room, n, side in zip(rooms, counts, card, strict=True)
        ]
        bleed = min(STANDARD_BLEED, *(length / edges for length, edges in spare))
        # One pair of margins keeps room for the caption and ruler, if any can.
        beside_captions = max((length - 2 * CAPTION_HEIGHT) / edges for length, edges in spare)
        bleed = min(bleed, beside_captions) if beside_captions >= 0 else bleed
    return Grid(page, card, margin, max(0.0, bleed or 0.0), *counts)


def behind(front: Rect, page: Size, flip: str, offset: Point = (0, 0)) -> Slot:
    """Where the back of `front` goes when the sheet turns over its 'long' or 'short' edge."""
    turns_sideways = (page.width <= page.height) == (flip == "long")
    x = page.width - front.right if turns_sideways else front.x
    y = front.y if turns_sideways else page.height - front.bottom
    return Slot(Rect(x + offset[0], y + offset[1], front.width, front.height), not turns_sideways)
