"""Sheets as a PDF."""

import io
from collections.abc import Hashable
from dataclasses import replace
from typing import BinaryIO, NamedTuple

from cardgen._core.memo import Memo
from cardgen._core.progress import Progress, unwatched
from cardgen._core.units import Size
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._layout.frame import Frame
from cardgen._paint.document import Document
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.forms import Forms
from cardgen._sheets.captions import SheetCaptions, caption
from cardgen._sheets.grid import SheetGrid
from cardgen._sheets.guides import guides
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.page_text import PageText
from cardgen._sheets.pages import Page, PrintedFace, plan_pages
from cardgen._sheets.plan import Sheet, plan_sheets


class Imposed(NamedTuple):
    sheets: list[Sheet]
    pages: int
    sides: str
    photograph_bytes: int


class InMemory(NamedTuple):
    pdf: bytes
    pages: int


class PrintPlan(NamedTuple):
    """Where everything goes, with nothing painted yet."""

    laid_out: LaidOutGame
    options: PrintOptions
    sheets: list[Sheet]
    pages: list[Page]


def impose(laid_out: LaidOutGame, faces: list[CardFaces], options: PrintOptions) -> InMemory:
    done = write_sheets(file := io.BytesIO(), laid_out, faces, options)
    return InMemory(file.getvalue(), done.pages)


def write_sheets(
    file: BinaryIO,
    laid_out: LaidOutGame,
    faces: list[CardFaces],
    options: PrintOptions,
    progress: Progress = unwatched,
) -> Imposed:
    plan = plan_printing(laid_out, faces, options)
    photograph_bytes = write_pages(file, plan, plan.pages, progress)
    if options.cache:
        options.cache.prune()
    return Imposed(plan.sheets, len(plan.pages), plan.options.sides or "", photograph_bytes)


def plan_printing(
    laid_out: LaidOutGame, faces: list[CardFaces], options: PrintOptions
) -> PrintPlan:
    has_backs = any(each.back for each in faces)
    if options.sides == "fold" and not has_backs and any(each.back for each in laid_out.faces):
        options = replace(options, sides="fronts", fold=None)
    options = options.settled(has_backs)
    sheets = plan_sheets(laid_out.game, faces, options)
    return PrintPlan(laid_out, options, sheets, list(plan_pages(sheets, options)))


def write_pages(
    file: BinaryIO, plan: PrintPlan, pages: list[Page], progress: Progress = unwatched
) -> int:
    """Any of the plan's pages, each as it is in the whole. Returns the photographs' bytes."""
    options = plan.options
    press = _Imposer(file, plan.laid_out, options)
    if options.raster:
        press.rasterize(pages, options.dpi, progress)
    for done, page in enumerate(pages, 1):
        press.print(page, caption(page, len(plan.sheets), options, plan.laid_out.game.strings))
        progress("Painting sheets", done, len(pages))
    press.document.finish()
    return press.forms.photograph_bytes


class _Imposer:
    def __init__(self, file: BinaryIO, laid_out: LaidOutGame, options: PrintOptions) -> None:
        self.document = Document(file, laid_out.game.title)
        is_duplex = options.sides == "duplex"
        duplex = f"DuplexFlip{options.flip.title()}Edge" if is_duplex else "Simplex"
        self.document.ask_viewer(PrintScaling="None", Duplex=duplex)
        self._title = laid_out.game.title
        self._options = options
        self.forms = Forms(self.document, options.art_dpi, options.cache, options.jpeg)
        self._pen = PageText(laid_out.assets, laid_out.game.location)
        self._names: Memo[PrintedFace, str] = Memo(lambda f: self.forms.form(f.frame, f.area))
        self._captions: Memo[SheetGrid, SheetCaptions] = Memo(
            lambda grid: SheetCaptions(grid, self._pen, laid_out.game.strings)
        )
        self._guides: dict[Hashable, Frame] = {}

    def rasterize(self, pages: list[Page], dpi: float, progress: Progress) -> None:
        from cardgen._paint.raster import render_views
        from cardgen._paint.views import Viewport, pixel_size

        fingerprints, alike = Fingerprints(), dict[PrintedFace, list[PrintedFace]]()
        for face in dict.fromkeys(face for page in pages for face, _ in page.faces):
            alike.setdefault(face._replace(frame=fingerprints.of(face.frame)), []).append(face)
        views = [Viewport(f.frame, f.area, pixel_size(Size(*f.area[2:]), 0, dpi)) for f in alike]
        for done, (face, image) in enumerate(zip(alike, render_views(views), strict=True), 1):
            self._names |= dict.fromkeys(alike[face], self.forms.pixel_form(image, face.area))
            progress("Rendering cards", done, len(alike))

    def print(self, page: Page, caption: str) -> None:
        sheet, grid = page.sheet, page.sheet.grid
        for face, slot in page.faces:
            x, y = slot.box.corners[2 if slot.upside_down else 0]
            self.document.place(self._names[face], x, grid.page.height - y, slot.upside_down)
        key = (grid, sheet.stock, sheet.tile, len(sheet.pieces), page.is_back)
        if key not in self._guides:
            self._guides[key] = guides(sheet, page.is_back, self._options, self._pen)
        for frame in (self._guides[key], *self._captions[grid].captions(self._title, caption)):
            self.document.place(self.forms.form(frame), 0, grid.page.height)
        self.document.end_page(grid.page)
