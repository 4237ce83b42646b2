"""How a game is to be printed."""

from dataclasses import replace

from cardgen._core.findings import OptionError
from cardgen._core.geometry import Point, Rect
from cardgen._core.options import Request, option, switch
from cardgen._core.units import ART_DPI, MM, PAPER_SIZES, STANDARD_BLEED, Size, parse_size
from cardgen._core.wording import Worded
from cardgen._sheets import values
from cardgen._sheets.grid import FOLDS, Position, SheetGrid, across_fold, behind, plan_grid
from cardgen._sheets.marks import MARK_STYLES
from cardgen._workers.cache import Cache


class Inks(Request):
    low_ink: bool = switch("Line drawings and dark text on white.")
    greyscale: bool = switch("No colour.", "--greyscale --grayscale")

    @property
    def names(self) -> list[str]:
        return ["low-ink"] * self.low_ink + ["greyscale"] * self.greyscale


class SheetRequest(Request):
    """An option declared here reaches pdf, build, their functions and the preview's sheets."""

    printer: str | None = option(
        "A printer saved by `cardgen calibrate`, or none. By default the one in use.", "NAME"
    )
    paper: str | None = values.paper_option("the printer's, else a4")
    orientation: str | None = values.orientation_option("whichever fits more")
    bleed: float | None = values.bleed_option("By default as much as costs no card.")
    back_bleed: float | None = values.length_option(
        "back bleed", "Another bleed for the backs, in mm."
    )
    gap: float | None = values.length_option(
        "gap", "From cut to cut, in mm. By default two bleeds.", 50 * MM
    )
    margin: float | None = values.margin_option("By default the printer's, else 5.")
    marks: str = option(
        "The kind of cut marks. By default corners.", choices=MARK_STYLES, default="corners"
    )
    blanks: bool = switch("Fill the last sheet with blank cards.")
    cut_files: bool = switch("Also write SVGs for a cutting machine.")
    sides: str | None = values.sides_option(
        ("duplex", "fronts", "backs", "fold"),
        "fold puts both on one side of the paper. By default duplex, if any card has a back.",
    )
    flip: str | None = values.flip_option("By default the printer's, else long.")
    back_offset: Point | None = values.back_offset_option("By default the printer's.")
    fold: str | None = option(
        "Which way the fold of --sides fold runs. By default whichever fits more.", choices=FOLDS
    )
    reverse: bool = switch("Last sheet first, for feeding by hand.")
    inks: Inks = Inks()
    raster: bool = switch("Place images of the cards instead of vectors.")
    dpi: float = values.dpi_option("For --raster. By default 300.", 300)._replace(check=None)
    """Its range matters only with `raster`."""
    art_dpi: float = option(
        f"Reduce finer art to this many pixels an inch. By default {ART_DPI}.",
        "N",
        "number",
        ART_DPI,
        check=values.checked_dpi,
    )
    jpeg: int | None = option(
        "Store photographs as JPEG, for a smaller PDF. From 1 to 100; 85 prints well.",
        "QUALITY",
        "whole",
        most=100,
        advice=Worded("Try --jpeg 85.", "Try 85."),
        check=values.checked_quality,
    )

    def __post_init__(self) -> None:
        if self.fold and self.sides != "fold":
            raise OptionError("--fold says which way a folded sheet folds. Add --sides fold.")
        if self.raster:
            values.checked_dpi(self.dpi)

    @property
    def widest_bleed(self) -> float | None:
        return max((b for b in (self.bleed, self.back_bleed) if b is not None), default=None)


class PrintOptions(SheetRequest):
    """The request, completed by the printer's profile, whose name `printer` then is."""

    paper: str = "a4"
    margin: float = 5 * MM
    flip: str = "long"
    back_offset: Point = (0, 0)
    landscape_offset: Point | None = (0, 0)
    """The back offset on landscape pages. None if the printer was measured in portrait only."""
    cache: Cache | None = None

    @property
    def paper_size(self) -> Size:
        return parse_size(self.paper, PAPER_SIZES)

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
                    "None of these cards has a back. "
                    + Worded(
                        "Give the deck a `back` in game.yaml.",
                        "Print one side, or add a back on the Design screen.",
                    )
                )
            return replace(self, sides=self.sides or "fronts", back_bleed=None)
        settled = replace(self, sides=self.sides or "duplex")
        if self.landscape_offset is not None or self.sides == "fold":
            return settled
        # Drivers turn a landscape page either way, so its offset cannot be worked out.
        if self.orientation == "landscape":
            raise OptionError(
                f"The printer '{self.printer}' has not been measured for landscape pages. "
                + Worded(
                    "Run cardgen calibrate --orientation landscape, or give --back-offset.",
                    "Line up its backs for landscape pages too, or choose portrait.",
                )
            )
        return replace(settled, orientation="portrait")

    def grid_for(self, card: Size) -> SheetGrid:
        return plan_grid(
            self.paper_size,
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

    def back_of(self, front: Rect, grid: SheetGrid) -> Position:
        if grid.fold:
            return across_fold(front, grid.page, grid.fold)
        return behind(front, grid.page, self.flip, self.offset_on(grid.page))
