"""Sheets as a PDF."""

from dataclasses import dataclass

from cardgen.core.findings import OptionError
from cardgen.core.geometry import Point, Rect
from cardgen.core.progress import Progress, unwatched
from cardgen.layout.faces import Faces, LaidOutGame
from cardgen.layout.frame import Frame
from cardgen.paint.document import Document
from cardgen.paint.painter import Painter
from cardgen.sheets.furniture import Furniture
from cardgen.sheets.grid import Grid, Slot, behind
from cardgen.sheets.marks import Mark, cut_marks
from cardgen.sheets.plan import PrintOptions, Sheet, plan_sheets


@dataclass(frozen=True)
class Imposed:
    pdf: bytes
    cards: int
    sheets: int
    pages: int
    sides: str


def impose(
    laid_out: LaidOutGame, faces: list[Faces], options: PrintOptions, progress: Progress = unwatched
) -> Imposed:
    has_backs = any(each.back for each in faces)
    sides = options.sides or ("duplex" if has_backs else "fronts")
    if sides == "backs" and not has_backs:
        raise OptionError("None of these cards has a back. Give the deck a `back` in game.yaml.")
    sheets = plan_sheets(faces, options)
    press = _Press(laid_out, options, sides)
    if options.raster_dpi:
        press.rasterize(sheets, options.raster_dpi, progress)
    for number, sheet in enumerate(sheets, 1):
        name = f"sheet {number} of {len(sheets)}"
        if sides != "backs":
            press.front_page(sheet, name)
        if sides != "fronts":
            press.back_page(sheet, name)
        progress("Painting sheets", number, len(sheets))
    cards, pages = (
        sum(len(sheet.cards) for sheet in sheets),
        len(sheets) * (1 + (sides == "duplex")),
    )
    pdf = press.document.to_bytes()
    if options.cache:
        options.cache.prune()
    return Imposed(pdf, cards, len(sheets), pages, sides)


class _Press:
    def __init__(self, laid_out: LaidOutGame, options: PrintOptions, sides: str) -> None:
        self.document = Document(laid_out.game.title)
        duplex = f"DuplexFlip{options.flip.title()}Edge" if sides == "duplex" else "Simplex"
        self.document.ask_viewer(PrintScaling="None", Duplex=duplex)
        self._laid_out = laid_out
        self._options = options
        self._sides = sides
        self._painter = Painter(self.document, options.art_dpi, options.cache)
        self._pixel_forms: dict[Frame, str] = {}
        self._furniture: dict[Grid, Furniture] = {}
        self._marks: dict[tuple[Grid, int, bool], Frame] = {}

    def rasterize(self, sheets: list[Sheet], dpi: float, progress: Progress) -> None:
        from cardgen.paint.raster import rasterize

        by_bleed: dict[float, dict[Frame, None]] = {}
        for sheet in sheets:
            fronts = [each.front for each in sheet.cards if self._sides != "backs"]
            backs = [each.back for each in sheet.cards if each.back and self._sides != "fronts"]
            by_bleed.setdefault(sheet.grid.bleed, {}).update(dict.fromkeys(fronts + backs))
        total = sum(map(len, by_bleed.values()))
        for bleed, frames in by_bleed.items():
            for frame, image in zip(frames, rasterize(list(frames), dpi, bleed), strict=True):
                self._pixel_forms[frame] = self._painter.pixel_form(image, frame.trim.grown(bleed))
                progress("Rendering cards", len(self._pixel_forms), total)

    def front_page(self, sheet: Sheet, name: str) -> None:
        for index, each in enumerate(sheet.cards):
            self._place(each.front, Slot(sheet.grid.box(index)), sheet.grid)
        if self._sides == "duplex":
            name += f" · print on both sides, flipping on the {self._options.flip} edge"
        self._finish(sheet, name, is_back=False)

    def back_page(self, sheet: Sheet, name: str) -> None:
        """Made even if no card on the sheet has a back, to keep the next front on a front."""
        for index, each in enumerate(sheet.cards):
            if each.back:
                self._place(each.back, self._behind(sheet.grid.box(index), sheet.grid), sheet.grid)
        self._finish(sheet, f"back of {name}", is_back=True)

    def _behind(self, front: Rect, grid: Grid) -> Slot:
        return behind(front, grid.page, self._options.flip, self._options.back_offset)

    def _place(self, frame: Frame, slot: Slot, grid: Grid) -> None:
        form = self._pixel_forms.get(frame) or self._painter.form(frame, grid.bleed)
        x, y = slot.box.corners[2 if slot.upside_down else 0]
        self.document.place(form, x, grid.page.height - y, slot.upside_down)

    def _finish(self, sheet: Sheet, name: str, is_back: bool) -> None:
        grid, game = sheet.grid, self._laid_out.game
        if grid not in self._furniture:
            self._furniture[grid] = Furniture(grid, self._laid_out.assets, game.location)
        furniture, key = self._furniture[grid], (grid, len(sheet.cards), is_back)
        if key not in self._marks:
            marks = cut_marks(grid, len(sheet.cards))
            self._marks[key] = furniture.marks(self._back_marks(marks, grid) if is_back else marks)
        for frame in (self._marks[key], *furniture.captions(game.title, name)):
            self.document.place(self._painter.form(frame, 0), 0, grid.page.height)
        self.document.end_page(grid.page)

    def _back_marks(self, marks: list[Mark], grid: Grid) -> list[Mark]:
        """Backs drift a little, so a mark on their bleed could end up on a card."""

        def turned(point: Point) -> Point:
            return self._behind(Rect(*point, 0, 0), grid).box.center

        return [Mark(turned(m.start), turned(m.end), False) for m in marks if not m.on_bleed]
