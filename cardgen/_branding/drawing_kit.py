"""What drawing a rulebook and drawing a box have in common."""

import copy
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from cardgen._branding.branding import Branding, span_text
from cardgen._branding.card_pictures import CardPictures
from cardgen._branding.panels import DrawnPanel, Panels
from cardgen._core.colors import BLACK, Color
from cardgen._core.findings import Findings, Problem
from cardgen._core.geometry import Point, Rect, Transform, polygon, rounded_rect
from cardgen._core.source import Location
from cardgen._core.units import Size
from cardgen._core.values import Text
from cardgen._faces.faces import LaidOutGame
from cardgen._layout.context import LayoutContext
from cardgen._layout.frame import Frame, Group, Item, Shape, Stroke
from cardgen._text.style import Style
from cardgen._text.typesetter import Typesetter

if TYPE_CHECKING:
    from cardgen._paint.page_painter import PagePainter

INK = Color(0.13, 0.12, 0.11)
CUT = Stroke(BLACK, 0.4)
FOLD = Stroke(Color(0.3, 0.3, 0.3), 0.5, (1.5, 1))


class DrawingKit:
    def __init__(
        self,
        laid_out: LaidOutGame,
        branding: Branding,
        findings: Findings,
        panels: Panels | None = None,
    ) -> None:
        self.laid_out = laid_out
        self.game = laid_out.game
        self.findings = findings
        self.card_pictures = CardPictures(laid_out)
        self.branding = branding
        self.panels = panels or Panels(laid_out)
        self.context = LayoutContext(
            laid_out.assets, Typesetter(laid_out.assets), Rect(0, 0, 0, 0), 0
        )
        self.body = Style(branding.font, branding.size, color=INK)

    def reporting_to(self, findings: Findings) -> "DrawingKit":
        """It shares all that this one has laid out."""
        other = copy.copy(self)
        other.findings = findings
        return other

    def report(self, problems: Iterable[Problem], place: Location) -> None:
        for problem in problems:
            self.findings.report(problem, place)

    def panel(self, layout: str, size: Size, place: Location, **fields: object) -> list[Item]:
        """What a layout draws at this size. It sees the branding and `fields` as its `card`."""
        items, problems = self.try_panel(layout, size, **fields)
        self.report(problems, place)
        return [*items]

    def part(self, layout: str, part: str, box: Rect, place: Location, **fields: object) -> Item:
        """One of a layout's parts, such as its footer, drawn in `box`."""
        items = self.panel(layout, Size(box.width, box.height), place, part=Text(part), **fields)
        return shifted(items, box.x, box.y)

    def try_panel(self, layout: str, size: Size, **fields: object) -> DrawnPanel:
        fields = {**self._branding_fields(), **fields}
        return self.panels.drawn(layout, size, fields, self.laid_out, self.branding.words)

    def _branding_fields(self) -> dict[str, object]:
        branding = self.branding
        plain = ("title", "font", "display_font", "color", "accent")
        return {
            **{name: Text(getattr(branding, name)) for name in plain},
            "subtitle": branding.words(branding.subtitle),
            "tagline": branding.words(branding.tagline),
            "cover": [face.reference for face in branding.cover],
            "time": branding.playing_time,
            "display_weight": branding.display_weight,
            "mark_color": Text(branding.mark_color),
            "players": Text(span_text(self.game.players)),
        }


def is_layout(name: str) -> bool:
    return bool(re.search(r"\.(j2|xml)$", name, re.IGNORECASE))


def block(box: Rect, fill: Color, origin: Location, radius: float = 0) -> Shape:
    return Shape(rounded_rect(box, (radius,) * 4), box, fill, None, "decoration", origin)


def ruled(
    edges: Iterable[tuple[Point, Point]], stroke: Stroke, box: Rect, origin: Location
) -> Shape:
    """Lines to cut or fold along, which belong to `box`."""
    outline = tuple(contour for edge in edges for contour in polygon(edge, closed=False))
    return Shape(outline, box, None, stroke, "decoration", origin)


def shifted(items: Iterable[Item], x: float, y: float) -> Item:
    return Group(tuple(items), Transform(e=x, f=y))


class PagedPdf(NamedTuple):
    pages: list[Frame]
    title: str
    viewer_preferences: Mapping[str, str] = {}

    def write(
        self, file: BinaryIO, jpeg: int | None = None, painter: "PagePainter | None" = None
    ) -> None:
        """A `painter` that has painted other pages need not paint what these share with them."""
        # Validating paints nothing, and starts faster without the painter.
        from cardgen._paint.document import Document
        from cardgen._paint.forms import Forms
        from cardgen._paint.page_painter import PagePainter

        document = Document(file, self.title)
        document.ask_viewer(**self.viewer_preferences)
        forms = Forms(document, jpeg=jpeg, painter=painter or PagePainter())
        for page in self.pages:
            document.place(forms.form(page), 0, page.size.height)
            document.end_page(page.size)
        document.finish()
