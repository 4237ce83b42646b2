"""The rulebook's text on pages of a card's size, between covers."""

from typing import NamedTuple

from cardgen._branding.box_front import box_front
from cardgen._branding.box_settings import CLEARANCE, BoxSettings, read_box_settings
from cardgen._branding.branding import read_branding
from cardgen._branding.drawing_kit import DrawingKit, block, shifted
from cardgen._branding.manuscript import Manuscript, read_manuscript, rulebook_file
from cardgen._branding.panels import Panels
from cardgen._core.findings import Findings, Problem
from cardgen._core.geometry import Rect, polygon
from cardgen._core.source import Location
from cardgen._core.units import MM, Size, in_mm
from cardgen._core.values import Text
from cardgen._faces.faces import LaidOutGame
from cardgen._layout.frame import Group, Item
from cardgen._rulebook.flow import Column, drawn
from cardgen._rulebook.running_text import RunningText, report_stand_in
from cardgen._rulebook.values import RULING_MARK

LAYOUT = "box/booklet.xml.j2"
BLEED = CLEARANCE / 2
"""The cover is the box's front, which is this much larger than a page on each side."""
_NARROWEST = 40 * MM
_FULL_SIZE_WIDTH = 110 * MM
_USUAL_SCALE, _SQUEEZE, _LEAST_TYPE = 0.76, 0.94, 7.5
_FOOTER = 3.5 * MM


class Booklet(NamedTuple):
    pages: list[Item]
    """In reading order, and a multiple of 4."""
    size: Size
    kit: DrawingKit
    place: Location


def compose_booklet(
    laid_out: LaidOutGame, findings: Findings, panels: Panels | None
) -> Booklet | None:
    """Whether or not game.yaml asks for one. If there is none, `findings` says why."""
    game = laid_out.game
    box = read_box_settings(game, Findings())  # Faults in these are the box's to report.
    with findings.catching(box.places["booklet"]):
        size = _page_size(box)
        if not rulebook_file(game):
            message = "there is no booklet, as the game has no rulebook"
            raise Problem("not-applied", message, "Write the rules in rulebook.md.")
        if manuscript := read_manuscript(game, findings):
            report_stand_in(game, manuscript, findings)
            kit = DrawingKit(
                laid_out, read_branding(laid_out, manuscript, findings), findings, panels
            )
            pages = _Pages(manuscript, kit, box, size).all()
            return Booklet(pages, size, kit, box.places["booklet"])
    return None


def _page_size(box: BoxSettings) -> Size:
    if not (size := box.booklet_size):
        message = "there is no booklet, as no cards are boxed to give it a size"
        raise Problem("not-applied", message, "List the decks to box under box: decks:.")
    if size.width < _NARROWEST:
        message = f"there is no booklet, as cards of {size} are too small to read rules on"
        hint = f"It needs cards at least {in_mm(_NARROWEST)} mm wide. Use the full-size rulebook."
        raise Problem("not-applied", message, hint)
    return size


class _Pages:
    def __init__(
        self, manuscript: Manuscript, kit: DrawingKit, box: BoxSettings, size: Size
    ) -> None:
        self._kit, self._box, self._size = kit, box, size
        self._text, self._place = RunningText(manuscript, kit), box.places["booklet"]
        margin = min(8 * MM, size.width * 0.068)
        self._body = Rect(0, 0, *size).inset(margin, margin, margin * 0.7 + _FOOTER, margin)

    def all(self) -> list[Item]:
        columns = self._columns()
        columns += [[]] * (-(len(columns) + 2) % 4)
        inside = [self._page(column, number) for number, column in enumerate(columns, 2)]
        return [self._cover(), *inside, self._rear(columns)]

    def _columns(self) -> list[Column]:
        """Type that is a little smaller may save a whole piece, where that would hold one page."""
        least = min(1, _LEAST_TYPE / self._kit.branding.size)
        scale = min(1, max(_USUAL_SCALE, least, self._body.width / _FULL_SIZE_WIDTH))
        columns = self._set(scale, self._kit)
        if len(columns) % 4 == 3 and (smaller := max(least, scale * _SQUEEZE)) < scale:
            fewer = self._set(smaller, self._kit.reporting_to(Findings()))
            return fewer if len(fewer) < len(columns) else columns
        return columns

    def _set(self, scale: float, kit: DrawingKit) -> list[Column]:
        size = Size(self._body.width, self._body.height)
        pages = self._text.pages(kit, size, 1, size.height, scale)
        return [column for page in pages for column in page]  # A title alone leaves a page empty.

    def _page(self, column: Column, number: int) -> Item:
        body = self._body
        foot = body._replace(y=body.bottom, height=_FOOTER)
        text = drawn(column, self._kit.branding) or [self._panel("notes", Rect(0, 0, *body[2:]))]
        return Group((shifted(text, body.x, body.y), self._panel("footer", foot, page=number)))

    def _cover(self) -> Item:
        whole = Rect(0, 0, *self._size).grown(BLEED)
        front = box_front(self._kit, self._box, Size(whole.width, whole.height))
        return self._coloured(shifted(front, whole.x, whole.y), whole.inset(0, 0, 0, BLEED))

    def _rear(self, columns: list[Column]) -> Item:
        sections = [
            [Text(strip.section), number]
            for number, column in enumerate(columns, 2)
            for strip in column
            if strip.section
        ]
        page, legend = Rect(0, 0, *self._size), self._text.ruling_legend
        panel = self._panel("rear", page, sections=sections, ruling=legend, mark=Text(RULING_MARK))
        return self._coloured(panel, page.grown(BLEED).inset(0, BLEED, 0, 0))

    def _coloured(self, item: Item, area: Rect) -> Item:
        """A cover bleeds on every side but the spine."""
        ground = block(area, self._kit.branding.color, self._place)
        return Group((ground, item), clip=polygon(area.corners))

    def _panel(self, part: str, box: Rect, **fields: object) -> Item:
        return self._kit.part(LAYOUT, part, box, self._place, **fields)
