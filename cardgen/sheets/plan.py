"""Which card goes on which sheet."""

from dataclasses import dataclass

from cardgen.assets.pictures import ART_DPI
from cardgen.core.cache import Cache
from cardgen.core.geometry import Point
from cardgen.core.units import MM, PAPER_SIZES, Size, parse_size
from cardgen.layout.faces import Faces
from cardgen.sheets.grid import Grid, plan_grid

DEFAULT_MARGIN = 5 * MM
DEFAULT_PAPER = parse_size("a4", PAPER_SIZES)


@dataclass(frozen=True)
class PrintOptions:
    paper: Size = DEFAULT_PAPER
    sides: str | None = None
    """duplex, fronts or backs. Left out: duplex if any card has a back."""
    flip: str = "long"
    back_offset: Point = (0, 0)
    bleed: float | None = None
    margin: float = DEFAULT_MARGIN
    raster_dpi: float | None = None
    art_dpi: float = ART_DPI
    cache: Cache | None = None


@dataclass(frozen=True)
class Sheet:
    grid: Grid
    cards: list[Faces]


def plan_sheets(faces: list[Faces], options: PrintOptions) -> list[Sheet]:
    """Decks of one size run on from each other, so that no paper is wasted between them."""
    by_size: dict[Size, list[Faces]] = {}
    for each in faces:
        by_size.setdefault(each.front.size, []).extend([each] * each.card.copies)
    sheets = []
    for size, cards in by_size.items():
        grid = plan_grid(options.paper, size, options.margin, options.bleed)
        starts = range(0, len(cards), grid.capacity)
        sheets += [Sheet(grid, cards[start : start + grid.capacity]) for start in starts]
    return sheets
