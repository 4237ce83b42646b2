"""What drawing a rulebook and drawing a box have in common."""

import copy
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from cardgen._branding.branding import Branding, span_text
from cardgen._branding.card_pictures import CardPictures
from cardgen._branding.panel_faces import with_faces
from cardgen._core.colors import BLACK, Color
from cardgen._core.findings import Findings, Problem
from cardgen._core.geometry import Rect, Transform, rounded_rect
from cardgen._core.source import Location
from cardgen._core.units import Size
from cardgen._core.values import Text
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.inputs import Inputs
from cardgen._layout.card_engine import CardEngine
from cardgen._layout.context import LayoutContext
from cardgen._layout.elements import ELEMENTS
from cardgen._layout.frame import Frame, Group, Item, Shape, Stroke
from cardgen._layout.masking import without_paper
from cardgen._model.game import Card, Deck
from cardgen._template.layouts import Layouts
from cardgen._text.style import Style
from cardgen._text.typesetter import Typesetter

if TYPE_CHECKING:
    from cardgen._paint.painter import Painter

INK = Color(0.13, 0.12, 0.11)
CUT = Stroke(BLACK, 0.4)
FOLD = Stroke(Color(0.3, 0.3, 0.3), 0.5, (1.5, 1))


class DrawingKit:
    def __init__(self, laid_out: LaidOutGame, branding: Branding, findings: Findings) -> None:
        self.laid_out = laid_out
        self.game = laid_out.game
        self.findings = findings
        self.card_pictures = CardPictures(laid_out)
        self.branding = branding
        self.layouts = Layouts(self.game, ELEMENTS, branding.words, laid_out.assets)
        self._inputs = Inputs(self.game, self.layouts, laid_out.assets)
        self.context = LayoutContext(
            laid_out.assets, Typesetter(laid_out.assets), Rect(0, 0, 0, 0), 0
        )
        self.body = Style(self.branding.font, self.branding.size, color=INK)
        self._panels: dict[str, tuple[list[Item], list[Problem]]] = {}

    def reporting_to(self, findings: Findings) -> "DrawingKit":
        """It shares all that this one has laid out."""
        other = copy.copy(self)
        other.findings = findings
        return other

    def layout_source(self, name: str) -> tuple[str, str, None] | None:
        """Its text and its file, if there is one."""
        with suppress(Problem):
            return self.layouts.source(name)
        return None

    def report(self, problems: Iterable[Problem], place: Location) -> None:
        for problem in problems:
            self.findings.report(problem, place)

    def panel(self, layout: str, size: Size, place: Location, **fields: object) -> list[Item]:
        """What a layout draws at this size. It sees the look and `fields` as its `card`."""
        items, problems = self.try_panel(layout, size, **fields)
        self.report(problems, place)
        return items

    def try_panel(
        self, layout: str, size: Size, **fields: object
    ) -> tuple[list[Item], list[Problem]]:
        if (key := ascii((layout, tuple(size), fields))) not in self._panels:
            self._panels[key] = self._lay_out(layout, size, fields)
        items, problems = self._panels[key]
        return [*items], problems

    def _lay_out(
        self, layout: str, size: Size, fields: dict[str, object]
    ) -> tuple[list[Item], list[Problem]]:
        deck = next(iter(self.game.decks.values()), Deck("", self.game.location))
        deck = replace(deck, format=deck.format._replace(size=size))
        fields = {**self._branding_fields(), **fields}
        card = Card(deck.name, layout, 1, fields, deck.location, {}, {key: key for key in fields})
        try:
            rendered = self.layouts.render(layout, card, deck)
        except Problem as problem:
            self.laid_out.asked[deck.name, ("anything", "")] = None
            return [], [problem]
        self.note_reads(deck)
        frame, problems = CardEngine(replace(self.context, trim=Rect(0, 0, *size))).frame(
            with_faces(rendered.root, self.laid_out, self.card_pictures)
        )
        return without_paper(frame.items), [*rendered.problems, *problems]

    def note_reads(self, deck: Deck) -> None:
        """Of the last render, as they were then: a file may be saved during a build."""
        for question in self.layouts.asked(deck):
            if question[0] != "number":  # A panel's is always 1.
                self.laid_out.asked[deck.name, question] = self._inputs.answer(deck.name, question)

    def _branding_fields(self) -> dict[str, object]:
        branding = self.branding
        plain = ("title", "font", "display_font", "color", "accent")
        return {
            **{name: Text(getattr(branding, name)) for name in plain},
            "subtitle": branding.words(branding.subtitle),
            "tagline": branding.words(branding.tagline),
            "cover": [Text(f"{face.card.deck}/{face.card.id}") for face in branding.cover],
            "time": branding.playing_time,
            "display_weight": branding.display_weight,
            "mark_color": Text(branding.mark_color),
            "players": Text(span_text(self.game.players)),
        }


def is_layout(name: str) -> bool:
    return bool(re.search(r"\.(j2|xml)$", name, re.IGNORECASE))


def block(box: Rect, fill: Color, origin: Location, radius: float = 0) -> Shape:
    return Shape(rounded_rect(box, (radius,) * 4), box, fill, None, "decoration", origin)


def shifted(items: Iterable[Item], x: float, y: float) -> Item:
    return Group(tuple(items), Transform(e=x, f=y))


class PagedPdf(NamedTuple):
    pages: list[Frame]
    title: str
    viewer_preferences: Mapping[str, str] = {}

    def write(
        self, file: BinaryIO, jpeg: int | None = None, painter: "Painter | None" = None
    ) -> None:
        """A `painter` that has painted the cards need not paint their pictures again."""
        # Validating paints nothing, and starts faster without the painter.
        from cardgen._paint.document import Document
        from cardgen._paint.forms import Forms

        document = Document(file, self.title)
        document.ask_viewer(**self.viewer_preferences)
        forms = Forms(document, jpeg=jpeg, painter=painter)
        for page in self.pages:
            document.place(forms.form(page), 0, page.size.height)
            document.end_page(page.size)
        document.finish()
