"""A game's rulebook, from its file to its pages."""

import os
from dataclasses import dataclass
from typing import NamedTuple

from cardgen._branding.branding import branding_inputs, read_branding
from cardgen._branding.card_pictures import fan
from cardgen._branding.drawing_kit import DrawingKit, PagedPdf, block, shifted
from cardgen._branding.manuscript import Manuscript, read_manuscript
from cardgen._branding.panels import Panels
from cardgen._core.findings import Finding, Findings
from cardgen._core.geometry import Rect
from cardgen._core.source import Location
from cardgen._core.units import MM, PAPER_SIZES, Size, parse_size
from cardgen._core.values import Text
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.inputs import digest
from cardgen._faces.watching import answer, outline_of, reads_of, still_hold, watched
from cardgen._layout.frame import Frame, Item
from cardgen._rulebook.flow import Page, drawn
from cardgen._rulebook.running_text import RunningText, report_stand_in
from cardgen._rulebook.script import run_script
from cardgen._rulebook.values import RULING_MARK, Values
from cardgen._workers.keepsakes import Keepsakes

LAYOUT = "box/rulebook.xml.j2"
_GUTTER = 7 * MM
_FOOTER = 8 * MM
_NARROWEST_COLUMN = 75 * MM
_COVER_SHAPE = 0.34
_A4 = parse_size("a4", PAPER_SIZES)


@dataclass(frozen=True)
class Rulebook:
    pdf: PagedPdf | None
    """None if the game has no rulebook, or if `findings` says why no page could be made."""
    pages: int
    findings: list[Finding]


def make_rulebook(laid_out: LaidOutGame, paper: Size) -> Rulebook:
    return RulebookMaker(laid_out).on(paper)


def check_rulebook(laid_out: LaidOutGame, paper: Size = _A4) -> list[Finding]:
    return make_rulebook(laid_out, paper).findings


def rulebook_inputs(laid_out: LaidOutGame, keepsakes: Keepsakes) -> str:
    """A digest of all that the pages are made from, but for what they then ask.

    Its text may read any card, so that is filled in, which is far quicker than setting it.
    """
    game, copy, findings = laid_out.game, watched(laid_out), Findings()
    if not (manuscript := read_manuscript(game, findings)):
        return digest(outline_of(laid_out), [*findings])
    with findings.catching(Location(manuscript.path, 1)):
        branding = read_branding(copy, manuscript, findings)
        settings = digest(outline_of(laid_out), branding_inputs(copy, manuscript), [*findings])
        cards = [answer(laid_out, deck, ("cards", "")) for deck in game.decks]
        sources = digest(settings, cards, ascii(manuscript.lines))
        then, reads, text = keepsakes.get(slot := f"rulebook {manuscript.path}") or ("", [], "")
        if then != sources or not still_hold(reads, laid_out):
            text = _filled_in(manuscript, DrawingKit(copy, branding, findings))
            keepsakes.put(slot, (sources, reads_of(copy), text))
        return digest(settings, text, laid_out.shows_credited_icons)
    return os.urandom(16).hex()  # It is at fault, and is tried again until that is mended.


def _filled_in(manuscript: Manuscript, kit: DrawingKit) -> str:
    lines = run_script(manuscript.lines, values := Values(kit), kit.findings)
    return digest(ascii(lines), values.content(), [*kit.findings])


class RulebookMaker:
    """It reads the text once, for any number of papers."""

    def __init__(self, laid_out: LaidOutGame, panels: Panels | None = None) -> None:
        self._game, self._findings = laid_out.game, Findings()
        self._book: _Book | None = None
        if manuscript := read_manuscript(self._game, self._findings):
            with self._findings.catching(Location(manuscript.path, 1)):
                branding = read_branding(laid_out, manuscript, self._findings)
                kit = DrawingKit(laid_out, branding, self._findings, panels)
                self._book = _Book(manuscript, kit)

    def on(self, paper: Size) -> Rulebook:
        game = self._game
        pages, findings = self._book.on(paper) if self._book else ([], self._findings)
        title = f"{game.title}: {game.strings.get('rules', 'rules')}"
        heard = game.silences.heard(findings)
        return Rulebook(PagedPdf(pages, title) if pages else None, len(pages), heard)


class _Book:
    def __init__(self, manuscript: Manuscript, kit: DrawingKit) -> None:
        self._manuscript, self._kit, self._text = manuscript, kit, RunningText(manuscript, kit)

    def on(self, paper: Size) -> tuple[list[Frame], Findings]:
        kit, pages = self._kit.reporting_to(findings := Findings(self._kit.findings)), []
        with findings.catching(self._text.start):
            pages = _BookPages(self._text, kit, paper).all()
            report_stand_in(kit.game, self._manuscript, findings)
            if not self._manuscript.is_untranslated(kit.game):
                kit.branding.words.report("the rulebook", findings)
        return pages, findings


class _PageGrid(NamedTuple):
    body: Rect
    cover: Rect
    columns: int

    @classmethod
    def on(cls, paper: Size, columns: int | None) -> "_PageGrid":
        margin = min(15 * MM, min(paper) * 0.07)
        body = Rect(0, 0, *paper).inset(margin, margin, margin * 0.6 + _FOOTER, margin)
        cover = body._replace(height=min(body.width, body.height) * _COVER_SHAPE)
        return cls(body, cover, columns or min(3, max(1, int(body.width / _NARROWEST_COLUMN))))

    @property
    def column_width(self) -> float:
        return max(1, (self.body.width + _GUTTER) / self.columns - _GUTTER)

    def top(self, page_number: int) -> float:
        return self.cover.bottom + _GUTTER if page_number == 1 else self.body.y


class _BookPages:
    def __init__(self, text: RunningText, kit: DrawingKit, paper: Size) -> None:
        self._text, self._kit, self._paper, self._start = text, kit, paper, text.start
        self._grid = _PageGrid.on(paper, kit.branding.columns)

    def all(self) -> list[Frame]:
        grid, body = self._grid, self._grid.body
        column, first = Size(grid.column_width, body.height), body.bottom - grid.top(1)
        pages = self._text.pages(self._kit, column, grid.columns, first)
        return [self._page(page, number, len(pages)) for number, page in enumerate(pages, 1)]

    def _page(self, page: Page, number: int, count: int) -> Frame:
        grid, branding = self._grid, self._kit.branding
        items = self._cover() if number == 1 else []
        for index, column in enumerate(page):
            x = grid.body.x + index * (grid.column_width + _GUTTER)
            items.append(shifted(drawn(column, branding), x, grid.top(number)))
        foot = grid.body._replace(y=grid.body.bottom, height=_FOOTER)
        legend = self._text.ruling_legend
        fields = {"page": number, "pages": count, "ruling": legend, "mark": Text(RULING_MARK)}
        return Frame(self._paper, 0, (*items, self._panel("footer", foot, **fields)))

    def _cover(self) -> list[Item]:
        box, branding = self._grid.cover, self._kit.branding
        edge = box.height * 0.11
        cards = box.inset(edge, edge, edge, box.width * 0.55)
        ground = block(box, branding.color, self._start, radius=3 * MM)
        return [ground, fan(branding.cover, cards), self._panel("cover", box)]

    def _panel(self, part: str, box: Rect, **fields: object) -> Item:
        return self._kit.part(LAYOUT, part, box, self._start, **fields)
