"""A rulebook's text, set in columns of any size."""

from cardgen._branding.drawing_kit import DrawingKit
from cardgen._branding.manuscript import Manuscript, translated_name
from cardgen._core.findings import Findings
from cardgen._core.source import Location
from cardgen._core.units import Size, in_mm
from cardgen._core.values import EMPTY
from cardgen._model.game import Game
from cardgen._rulebook import bounds
from cardgen._rulebook.flow import Page, paginate
from cardgen._rulebook.script import run_script
from cardgen._rulebook.strips import TextArea
from cardgen._rulebook.values import Values
from cardgen._template.attribute_values import Length

_TYPE = {"line_height": Length(0, 1.3), "features": (("lnum", True),)}


class RunningText:
    def __init__(self, manuscript: Manuscript, kit: DrawingKit) -> None:
        self._branding, self._values = kit.branding, Values(kit)
        self.start = Location(manuscript.path, 1)
        self._lines = run_script(manuscript.lines, self._values, kit.findings)

    @property
    def ruling_legend(self) -> object:
        branding = self._branding
        return branding.words(branding.ruling) if self._values.has_rulings else EMPTY

    def pages(
        self, kit: DrawingKit, column: Size, columns: int, first: float, scale: float | None = None
    ) -> list[Page]:
        """The first page's columns are `first` high.

        A `scale` is for small pages. It reduces the type, pictures and spaces, and leaves out the
        text's own page breaks, which were chosen for large ones.
        """
        # Only a game with a rulebook pays for importing the Markdown parser.
        from cardgen._rulebook.blocks import Blocks
        from cardgen._rulebook.markdown import Markdown

        markdown, (width, height) = Markdown(self._lines, self._values, kit), column
        measure = TextArea(0, width, kit.body).styled(scale or 1, **_TYPE)
        blocks = Blocks(markdown, self._values, kit, height, scale or 1)
        strips = [s for s in blocks.strips(markdown.body(), measure) if not (scale and s.new_page)]
        for strip in strips:
            if (extra := strip.height - height) > 0:
                message = f"this is {in_mm(extra, 0)} mm taller than a page, and cannot be divided"
                hint = "Move some of its text into an ordinary paragraph."
                kit.findings.add("overflow", message, strip.place, hint)
        pages = paginate(strips, columns, first, height)
        bounds.BoundCounter("pages", bounds.PAGES).add(len(pages), self.start)
        return pages


def report_stand_in(game: Game, manuscript: Manuscript, findings: Findings) -> None:
    if manuscript.is_untranslated(game):
        path = manuscript.path
        message = f"the rulebook has no translation into {game.language}, so {path.name} is used"
        hint = f"Copy it to {translated_name(path, game)}, and translate that."
        findings.add("missing-translation", message, Location(path), hint, severity="note")
