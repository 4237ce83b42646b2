"""A build's PDFs, a step at a time, so that they are made while the workers draw its images."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from cardgen._app.printing import file_name, sheets_name, with_inks
from cardgen._branding.box_settings import has_booklet
from cardgen._branding.drawing_kit import PagedPdf
from cardgen._branding.panels import Panels
from cardgen._core.findings import Finding, Findings
from cardgen._core.memo import Memo
from cardgen._core.progress import Progress
from cardgen._export.kept_outputs import KeptOutputs
from cardgen._export.own_files import is_our_pdf, refuse_to_replace
from cardgen._export.printouts import Printout, cut_files_beside, write_printout
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.inputs import digest
from cardgen._faces.watching import outline_of, watched
from cardgen._files.staging import Staging
from cardgen._paint.page_painter import PagePainter
from cardgen._rulebook.book import RulebookMaker, rulebook_inputs
from cardgen._rulebook.booklet_sheets import BookletMaker
from cardgen._sheets.options import PrintOptions
from cardgen._tuckbox.boxes import TuckBoxMaker, box_inputs
from cardgen._validation.pipeline import Inspection
from cardgen._workers.keepsakes import Keepsakes

_MACHINE_CUT = ("token", "board")
_Told = tuple[bool, int, list[Finding]]
"""Whether there is a file, the pages to read in it, and what was found in making it."""


class _Draft(NamedTuple):
    path: Path
    pdf: PagedPdf | None
    told: _Told
    maker: LaidOutGame
    jpeg: int | None


class Paperwork:
    def __init__(
        self,
        report: Inspection,
        options: Mapping[str, PrintOptions],
        folder: Path,
        keepsakes: Keepsakes,
    ) -> None:
        self._report, self._options, self._folder = report, options, folder
        self._laid_out, self._kept = report.laid_out, KeptOutputs(keepsakes, report.laid_out)
        self._keepsakes = keepsakes
        self._painter = PagePainter()
        self._drafts: list[_Draft] = []
        self._watched: Memo[str, LaidOutGame] = Memo(lambda _: watched(self._laid_out))
        self.extras: list[Path] = []
        """The rulebooks, booklets and boxes."""
        self.printouts: list[Printout] = []

    def composing(self) -> Iterator[None]:
        """Lays out the rulebook, booklet and box on each paper. Their findings join the report."""
        game, findings = self._laid_out.game, Findings(self._report.findings)
        parts = ["rules", *["booklet"] * has_booklet(game), "box"]
        for paper, options in self._options.items() if game.complete else ():
            booklet_pages = 0
            for part in parts:
                inks = options.inks.names if part == "booklet" else []
                path = self._folder / file_name(game, part, paper, *inks)
                inputs = partial(self._extra_inputs, part, options, booklet_pages)
                told = self._kept.recall(path, inputs)
                has_pages, count, found = told or self._compose(part, path, options, booklet_pages)
                booklet_pages = count if part == "booklet" else 0
                self.extras += [path] * has_pages
                findings.extend(found)
                yield
        self._report.findings[:] = findings

    def _compose(self, part: str, path: Path, options: PrintOptions, booklet_pages: int) -> _Told:
        if part == "box":
            boxes = self._box_maker.on(options.paper_size, booklet_pages)
            pdf, count, findings = boxes.pdf, 0, boxes.findings
        else:
            made = (
                self._rulebook_maker.on(options.paper_size)
                if part == "rules"
                else self._booklet_maker.on(options)
            )
            pdf, count, findings = made.pdf, made.pages, made.findings
        told = bool(pdf), count, findings
        self._drafts.append(_Draft(path, pdf, told, self._watched[part], options.jpeg))
        return told

    def writing(self, force: bool, staging: Staging, progress: Progress) -> Iterator[None]:
        self._report.printable(force)
        while self._drafts:
            self._write_extra(self._drafts.pop(0), staging)
            yield
        for options in self._options.values():
            self.printouts.append(self._sheets(options, staging, progress))
            yield

    def _write_extra(self, draft: _Draft, staging: Staging) -> None:
        files = [draft.path] if draft.pdf else []
        if draft.pdf:
            refuse_to_replace(draft.path, is_our_pdf)
            with staging.path_for(draft.path).open("wb") as file:
                draft.pdf.write(file, draft.jpeg, self._painter)
        self._kept.remember(draft.path, draft.told, draft.maker, files, staging)

    def _sheets(self, options: PrintOptions, staging: Staging, progress: Progress) -> Printout:
        path = self._folder / sheets_name(self._laid_out.game, options)
        settings = {name: value for name, value in vars(options).items() if name != "cache"}
        printout: Printout | None = self._kept.recall(path, partial(self._sheet_inputs, settings))
        if printout and {*cut_files_beside(path)} == {*printout.cut_files}:
            return printout
        refuse_to_replace(path, is_our_pdf)
        maker = watched(self._inked)
        printout = write_printout(
            maker, maker.faces, options, path, staging, progress, _MACHINE_CUT
        )
        self._kept.remember(path, printout, maker, [path, *printout.cut_files], staging)
        return printout

    def _extra_inputs(self, part: str, options: PrintOptions, booklet_pages: int) -> str:
        paper = options.paper_size, options.jpeg
        if part != "booklet":
            return digest(self._contents[part], paper, booklet_pages)
        printer = options.margin, options.flip, options.back_offset, options.inks.names
        return digest(
            self._contents["rules"], self._laid_out.game.settings.get("box"), paper, printer
        )

    def _sheet_inputs(self, settings: Mapping[str, object]) -> str:
        return digest(outline_of(self._laid_out), self._all_faces, settings)

    @cached_property
    def _panels(self) -> Panels:
        return Panels(self._laid_out)

    @cached_property
    def _rulebook_maker(self) -> RulebookMaker:
        return RulebookMaker(self._watched["rules"], self._panels)

    @cached_property
    def _booklet_maker(self) -> BookletMaker:
        return BookletMaker(self._watched["booklet"], self._panels)

    @cached_property
    def _box_maker(self) -> TuckBoxMaker:
        return TuckBoxMaker(self._watched["box"], self._panels)

    @cached_property
    def _contents(self) -> dict[str, str]:
        return {
            "rules": rulebook_inputs(self._laid_out, self._keepsakes),
            "box": box_inputs(self._laid_out),
        }

    @cached_property
    def _all_faces(self) -> str:
        return digest(list(map(self._laid_out.pipeline.identity, self._laid_out.game.cards)))

    @cached_property
    def _inked(self) -> LaidOutGame:
        return with_inks(self._report, next(iter(self._options.values())).inks).laid_out
