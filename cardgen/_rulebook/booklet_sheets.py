"""The booklet on paper: its pages imposed, with the marks to cut and fold at, and the steps."""

from dataclasses import replace
from functools import cached_property
from itertools import product

from cardgen._branding.drawing_kit import CUT, FOLD, PagedPdf, ruled, shifted
from cardgen._branding.panels import Panels
from cardgen._core.findings import Finding, Findings
from cardgen._core.geometry import Rect
from cardgen._core.units import MM, Size
from cardgen._core.values import Text
from cardgen._faces.faces import LaidOutGame
from cardgen._layout.frame import Frame, Group, Item
from cardgen._rulebook.book import Rulebook
from cardgen._rulebook.booklet import BLEED, LAYOUT, Booklet, compose_booklet
from cardgen._rulebook.imposition import CUT_GAP, Imposition, SheetSide, imposition_for
from cardgen._sheets.options import Inks, PrintOptions


class BookletMaker:
    """It sets the text once, for any number of papers."""

    def __init__(self, laid_out: LaidOutGame, panels: Panels | None = None) -> None:
        self._game, self._findings = laid_out.game, Findings()
        self._booklet = compose_booklet(laid_out, self._findings, panels)

    @property
    def page_count(self) -> int:
        return len(self._booklet.pages) if self._booklet else 0

    def on(self, options: PrintOptions) -> Rulebook:
        findings, pdf = Findings(self._findings), None
        if booklet := self._booklet:
            pdf = _pdf(booklet, options, findings)
            booklet.kit.branding.words.report("the booklet", findings)
        heard = list(map(_placed, self._game.silences.heard(findings)))
        return Rulebook(pdf, self.page_count, heard)


def _placed(finding: Finding) -> Finding:
    """What overflows here may well fit in the full-size rulebook."""
    if finding.code != "overflow":
        return finding
    return replace(finding, message=f"in the booklet, {finding.message}")


def _pdf(booklet: Booklet, options: PrintOptions, findings: Findings) -> PagedPdf | None:
    count, paper = len(booklet.pages), options.paper_size
    if not (plan := imposition_for(booklet.size, count, paper, options.margin)):
        message = f"there is no booklet on paper of {paper}: two of its pages would not fit"
        findings.add("box-too-large", message, booklet.place, "Print on larger paper, such as a3.")
        return None
    sheets = _Sheets(booklet, plan, options, findings)
    sides = plan.sides(count, options.flip, options.offset_on(plan.paper))
    title = f"{booklet.kit.game.title}: {booklet.kit.branding.words.say('booklet')}"
    viewer = {"PrintScaling": "None", "Duplex": f"DuplexFlip{options.flip.title()}Edge"}
    return PagedPdf([_inked(sheets.frame(side), options.inks) for side in sides], title, viewer)


class _Sheets:
    def __init__(
        self, booklet: Booklet, plan: Imposition, options: PrintOptions, findings: Findings
    ) -> None:
        self._booklet, self._plan, self._flip = booklet, plan, options.flip
        self._findings = findings

    def frame(self, side: SheetSide) -> Frame:
        """Marks are on the front alone, so that a printer's drift gives no second set to cut at."""
        pages, width = self._booklet.pages, self._booklet.size.width
        marks = () if side.is_back else self._marks
        items = [
            Group((pages[left - 1], shifted([pages[right - 1]], width, 0), *marks), place)
            for left, right, place in side.pairs
        ]
        return Frame(self._plan.paper, 0, tuple(items) if side.is_back else (*items, self._steps))

    @cached_property
    def _marks(self) -> tuple[Item, ...]:
        (width, height), near, far = self._plan.piece, BLEED + 0.2 * MM, CUT_GAP - BLEED - 0.2 * MM
        ends = [((0, -1), (width, 1)), ((0, -1), (height, 1))]
        cuts = [
            tick
            for (x, right), (y, down) in product(*ends)
            for tick in (
                ((x + right * near, y), (x + right * far, y)),
                ((x, y + down * near), (x, y + down * far)),
            )
        ]
        spine = width / 2
        folds = [((spine, y + down * near), (spine, y + down * far)) for y, down in ends[1]]
        box, place = Rect(0, 0, width, height), self._booklet.place
        return ruled(cuts, CUT, box, place), ruled(folds, FOLD, box, place)

    @cached_property
    def _steps(self) -> Item:
        room = self._plan.steps
        size, fields = Size(room.width, room.height), {"flip": Text(self._flip)}
        items, problems = self._booklet.kit.try_panel(LAYOUT, size, part=Text("steps"), **fields)
        for problem in problems:
            self._findings.report(problem, self._booklet.place)
        return Group((shifted(items, room.x, room.y),), self._plan.turn)


def _inked(frame: Frame, inks: Inks) -> Frame:
    if not inks.names:
        return frame
    from cardgen._paint.greyscale import Greyscale
    from cardgen._paint.low_ink import LowInk

    frame = LowInk().frame(frame, (), keep_patterns=False) if inks.low_ink else frame
    return Greyscale().frame(frame) if inks.greyscale else frame
