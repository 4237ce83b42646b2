"""How a game is to be printed."""

from dataclasses import dataclass, replace

from cardgen._assets.pictures import ART_DPI
from cardgen._core.findings import OptionError
from cardgen._core.geometry import Point, Rect
from cardgen._core.units import MM, PAPER_SIZES, STANDARD_BLEED, Size, parse_size
from cardgen._sheets.grid import FOLDS, SheetGrid, Slot, across_fold, behind, plan_grid
from cardgen._workers.cache import Cache

DEFAULT_MARGIN = 5 * MM
DEFAULT_PAPER = parse_size("a4", PAPER_SIZES)
SIDES = ("duplex", "fronts", "backs", "fold")
FLIPS = ("long", "short")


@dataclass(frozen=True)
class PrintOptions:
    paper: Size = DEFAULT_PAPER
    orientation: str | None = None
    """Left out: whichever fits more."""
    sides: str | None = None
    """One of SIDES. Left out: duplex if any card has a back."""
    flip: str = "long"
    fold: str | None = None
    """Left out: whichever fits more."""
    reverse: bool = False
    back_offset: Point = (0, 0)
    landscape_offset: Point | None = (0, 0)
    """The back offset on landscape pages. None if the printer was measured in portrait only."""
    printer: str | None = None
    """The profile that the flip edge, the offsets or the margin came from."""
    bleed: float | None = None
    back_bleed: float | None = None
    gap: float | None = None
    margin: float = DEFAULT_MARGIN
    marks: str = "corners"
    blanks: bool = False
    raster_dpi: float | None = None
    art_dpi: float = ART_DPI
    jpeg: int | None = None
    """The quality at which photographs are stored as JPEG. Left out: they lose nothing."""
    cache: Cache | None = None

    @property
    def widest_bleed(self) -> float | None:
        return max((b for b in (self.bleed, self.back_bleed) if b is not None), default=None)

    @property
    def folds(self) -> tuple[str | None, ...]:
        if self.sides != "fold":
            return (None,)
        return (self.fold,) if self.fold else FOLDS

    def settled(self, has_backs: bool) -> "PrintOptions":
        """With all decided that depends on whether there are backs."""
        if not has_backs:
            if self.sides in ("backs", "fold"):
                raise OptionError(
                    "None of these cards has a back. Give the deck a `back` in game.yaml."
                )
            return replace(self, sides=self.sides or "fronts", back_bleed=None)
        settled = replace(self, sides=self.sides or "duplex")
        if self.landscape_offset is not None or self.sides == "fold":
            return settled
        # Drivers turn a landscape page either way, so its offset cannot be worked out.
        if self.orientation == "landscape":
            raise OptionError(
                f"The printer '{self.printer}' has not been measured for landscape pages. Run "
                "cardgen calibrate --orientation landscape, or give --back-offset."
            )
        return replace(settled, orientation="portrait")

    def grid_for(self, card: Size) -> SheetGrid:
        return plan_grid(
            self.paper,
            card,
            self.margin,
            self.widest_bleed,
            gap=self.gap,
            orientation=self.orientation,
            folds=self.folds,
        )

    def bleed_on(self, grid: SheetGrid, is_back: bool) -> float:
        if is_back and self.back_bleed is not None:
            return self.back_bleed
        return min(grid.bleed, STANDARD_BLEED) if self.bleed is None else self.bleed

    def offset_on(self, page: Size) -> Point:
        return (self.landscape_offset or (0, 0)) if page.width > page.height else self.back_offset

    def back_of(self, front: Rect, grid: SheetGrid) -> Slot:
        if grid.fold:
            return across_fold(front, grid.page, grid.fold)
        return behind(front, grid.page, self.flip, self.offset_on(grid.page))
