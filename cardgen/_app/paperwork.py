"""A build's PDFs, a step at a time, so that they are made while the workers draw its images."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from cardgen._app.printing import file_name, sheets_name, with_inks
from cardgen._branding.drawing_kit import Booklet
from cardgen._core.findings import Finding, Findings
from cardgen._core.progress import Progress
from cardgen._export.kept_outputs import KeptOutputs
from cardgen._export.own_files import is_our_pdf, refuse_to_replace
from cardgen._export.printouts import Printout, cut_files_beside, write_printout
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.inputs import digest
from cardgen._faces.watching import outline_of, watched
from cardgen._files.staging import Staging
from cardgen._rulebook.book import make_rulebook, rulebook_inputs
from cardgen._sheets.options import PrintOptions
from cardgen._tuckbox.boxes import box_inputs, make_tuck_boxes
from cardgen._validation.pipeline import Inspection
from cardgen._workers.keepsakes import Keepsakes

_MACHINE_CUT = ("token", "board")


class _Draft(NamedTuple):
    path: Path
    booklet: Booklet | None
    findings: list[Finding]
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
        self._drafts: list[_Draft] = []
        self.booklets: list[Path] = []
        self.printouts: list[Printout] = []

    def composing(self) -> Iterator[None]:
        """Lays out the rulebook and the tuck box on each paper. Their findings join the report."""
        game, findings = self._laid_out.game, Findings(self._report.findings)
        for paper, options in self._options.items() if game.complete else ():
            for part, make in (("rules", make_rulebook), ("box", make_tuck_boxes)):
                path = self._folder / file_name(game, part, paper)
                inputs = partial(self._booklet_inputs, part, options)
                if (told := self._kept.recall(path, inputs)) is None:
                    made = make(maker := watched(self._laid_out), options.paper_size)
                    self._drafts.append(
                        _Draft(path, made.booklet, made.findings, maker, options.jpeg)
                    )
                    told = bool(made.booklet), made.findings
                has_pages, found = told
                self.booklets += [path] * has_pages
                findings.extend(found)
                yield
        self._report.findings[:] = findings

    def writing(self, force: bool, staging: Staging, progress: Progress) -> Iterator[None]:
        self._report.printable(force)
        while self._drafts:
            self._write_booklet(self._drafts.pop(0), staging)
            yield
        for options in self._options.values():
            self.printouts.append(self._sheets(options, staging, progress))
            yield

    def _write_booklet(self, draft: _Draft, staging: Staging) -> None:
        files = [draft.path] if draft.booklet else []
        if draft.booklet:
            refuse_to_replace(draft.path, is_our_pdf)
            with staging.path_for(draft.path).open("wb") as file:
                draft.booklet.write(
                    file, draft.jpeg, self._laid_out.pipeline.maker.take_notes.painter
                )
        self._kept.remember(draft.path, (bool(files), draft.findings), draft.maker, files, staging)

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

    def _booklet_inputs(self, part: str, options: PrintOptions) -> str:
        return digest(self._contents[part], options.paper_size, options.jpeg)

    def _sheet_inputs(self, settings: Mapping[str, object]) -> str:
        return digest(outline_of(self._laid_out), self._all_faces, settings)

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
