"""A game's rulebook, from its file to its pages."""

import os
from dataclasses import dataclass
from typing import NamedTuple

from cardgen._branding.branding import Branding, branding_inputs, read_branding
from cardgen._branding.card_pictures import fan
from cardgen._branding.drawing_kit import Booklet, DrawingKit, block, shifted
from cardgen._branding.manuscript import Manuscript, read_manuscript, translated_name
from cardgen._core.findings import Finding, Findings
from cardgen._core.geometry import Rect
from cardgen._core.source import Location
from cardgen._core.units import MM, PAPER_SIZES, Size, in_mm, parse_size
from cardgen._core.values import Text
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.inputs import digest
from cardgen._faces.watching import answer, outline_of, reads_of, still_hold, watched
from cardgen._layout.frame import Frame, Item
from cardgen._model.game import Game
from cardgen._rulebook import bounds
from cardgen._rulebook.flow import Page, drawn, paginate
from cardgen._rulebook.script import run_script
from cardgen._rulebook.strips import Strip, TextArea
from cardgen._rulebook.values import RULING_MARK, Values
from cardgen._template.attribute_values import Length
from cardgen._workers.keepsakes import Keepsakes

LAYOUT = "box/rulebook.xml.j2"
_GUTTER = 7 * MM
_FOOTER = 8 * MM
_NARROWEST_COLUMN = 75 * MM
_COVER_SHAPE = 0.34
_TYPE = {"line_height": Length(0, 1.3), "features": (("lnum", True),)}
_A4 = parse_size("a4", PAPER_SIZES)


@dataclass(frozen=True)
class Rulebook:
    booklet: Booklet | None
    """None if the game has no rulebook, or if `findings` says why no page could be made."""
    pages: int
    findings: list[Finding]


def make_rulebook(laid_out: LaidOutGame, paper: Size) -> Rulebook:
    pages, findings = _compose(laid_out, paper)
    title = f"{laid_out.game.title}: {laid_out.game.strings.get('rules', 'rules')}"
    return Rulebook(Booklet(pages, title) if pages else None, len(pages), findings)


def check_rulebook(laid_out: LaidOutGame, paper: Size = _A4) -> list[Finding]:
    return _compose(laid_out, paper)[1]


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


def _compose(laid_out: LaidOutGame, paper: Size) -> tuple[list[Frame], list[Finding]]:
    findings, pages = Findings(), []
    if manuscript := read_manuscript(laid_out.game, findings):
        with findings.catching(Location(manuscript.path, 1)):
            branding = read_branding(laid_out, manuscript, findings)
            pages = _BookMaker(manuscript, DrawingKit(laid_out, branding, findings), paper).pages()
            _report_untranslated(laid_out.game, manuscript, branding, findings)
    return pages, [finding for finding in findings if not laid_out.game.silences.hide(finding)]


def _report_untranslated(
    game: Game, manuscript: Manuscript, branding: Branding, findings: Findings
) -> None:
    if not manuscript.is_untranslated(game):
        branding.words.report("the rulebook", findings)
        return
    path = manuscript.path
    message = f"the rulebook has no translation into {game.language}, so {path.name} is used"
    hint = f"Copy it to {translated_name(path, game)}, and translate that."
    findings.add("missing-translation", message, Location(path), hint, severity="note")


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


class _BookMaker:
    def __init__(self, manuscript: Manuscript, kit: DrawingKit, paper: Size) -> None:
        self._manuscript, self._kit, self._paper = manuscript, kit, paper
        self._start = Location(manuscript.path, 1)
        self._grid = _PageGrid.on(paper, kit.branding.columns)
        self._values = Values(kit)

    def pages(self) -> list[Frame]:
        grid, strips = self._grid, self._strips()
        for strip in strips:
            if (extra := strip.height - grid.body.height) > 0:
                message = f"this is {in_mm(extra, 0)} mm taller than a page, and cannot be divided"
                hint = "Move some of its text into an ordinary paragraph."
                self._kit.findings.add("overflow", message, strip.place, hint)
        pages = paginate(strips, grid.columns, grid.body.bottom - grid.top(1), grid.body.height)
        bounds.BoundCounter("pages", bounds.PAGES).add(len(pages), self._start)
        return [self._page(page, number, len(pages)) for number, page in enumerate(pages, 1)]

    def _strips(self) -> list[Strip]:
        # Only a game with a rulebook pays for importing the Markdown parser.
        from cardgen._rulebook.blocks import Blocks
        from cardgen._rulebook.markdown import Markdown

        kit, values, grid = self._kit, self._values, self._grid
        lines = run_script(self._manuscript.lines, values, kit.findings)
        markdown = Markdown(lines, values, kit)
        measure = TextArea(0, grid.column_width, kit.body).styled(1, **_TYPE)
        blocks = Blocks(markdown, values, kit, grid.body.height)
        return blocks.strips(markdown.body(), measure)

    def _page(self, page: Page, number: int, count: int) -> Frame:
        grid, branding = self._grid, self._kit.branding
        items = self._cover() if number == 1 else []
        for index, column in enumerate(page):
            x = grid.body.x + index * (grid.column_width + _GUTTER)
            items.append(shifted(drawn(column, branding), x, grid.top(number)))
        foot = grid.body._replace(y=grid.body.bottom, height=_FOOTER)
        legend = branding.words(branding.ruling) if self._values.has_rulings else Text("")
        fields = {"page": number, "pages": count, "ruling": legend, "mark": Text(RULING_MARK)}
        return Frame(self._paper, 0, (*items, self._panel("footer", foot, **fields)))

    def _cover(self) -> list[Item]:
        box, branding = self._grid.cover, self._kit.branding
        edge = box.height * 0.11
        cards = box.inset(edge, edge, edge, box.width * 0.55)
        ground = block(box, branding.color, self._start, radius=3 * MM)
        return [ground, fan(branding.cover, cards), self._panel("cover", box)]

    def _panel(self, part: str, box: Rect, **fields: object) -> Item:
        size = Size(box.width, box.height)
        items = self._kit.panel(LAYOUT, size, self._start, part=Text(part), **fields)
        return shifted(items, box.x, box.y)
