"""Rows of pictures with captions, and the component list."""

import math
import re
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode as Node

from cardgen._assets.pictures import Picture
from cardgen._branding.card_pictures import PicturedFace, fan, find_card, picture
from cardgen._branding.drawing_kit import DrawingKit, is_layout
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.source import Location
from cardgen._core.units import MM, parse_length
from cardgen._core.wording import excerpt
from cardgen._layout.frame import Art, Item
from cardgen._model.game import Card, Deck
from cardgen._rulebook.diagrams import Diagram, diagram
from cardgen._rulebook.flow import merged
from cardgen._rulebook.markdown import Markdown
from cardgen._rulebook.strips import Strip, TextArea, height_of, text_fit, text_strips
from cardgen._rulebook.values import Inline, inline

FIGURE_GAP = 2 * MM
_CARD_SCALE = 0.55
_LABEL_SHARE = 0.8
_MOST_IN_A_ROW = 6
_LIKE_A_WIDTH = re.compile(r"(width\W*)?[\d.,]+ *(%|[a-z]{1,3}|inch(es)?)?", re.IGNORECASE)
_COMPONENT_WIDTH, _COMPONENT_HEIGHT = 21 * MM, 22 * MM


class Illustration(NamedTuple):
    art: PicturedFace | Picture | Diagram
    width: float
    caption: list[Inline]
    place: Location


class Figures:
    def __init__(
        self, markdown: Markdown, kit: DrawingKit, column_height: float, scale: float
    ) -> None:
        self._markdown, self._kit, self._scale = markdown, kit, scale
        self._tallest = column_height * 0.6

    def read(self, images: list[Node], measure: TextArea) -> list[Illustration]:
        figures = []
        for image in images:
            place = self._markdown.place(image)
            with self._kit.findings.catching(place):
                if art := self._art(image, place):
                    width = self._width(art, image, place) or measure.width
                    # A diagram has labels to read, so it may take more of a small page.
                    tallest = self._tallest * (1.25 if isinstance(art, Diagram) else 1)
                    width = min(width, measure.width, tallest * art.aspect)
                    caption = self._markdown.text(image.children, place)
                    figures.append(Illustration(art, width, caption, place))
        return figures

    def rows(self, figures: list[Illustration], measure: TextArea) -> list[Strip]:
        starts = range(0, len(figures), _MOST_IN_A_ROW)
        return [self.row(figures[start : start + _MOST_IN_A_ROW], measure) for start in starts]

    def row(self, figures: list[Illustration], measure: TextArea) -> Strip:
        """Side by side in the middle, shrunk together if need be."""
        gap = min(FIGURE_GAP * self._scale**2, measure.width / len(figures) / 4)
        gaps, wanted = gap * (len(figures) - 1), sum(figure.width for figure in figures)
        scale = min(1, (measure.width - gaps) / wanted)
        foot = max(figure.width * scale / figure.art.aspect for figure in figures)
        x, height = measure.x + (measure.width - wanted * scale - gaps) / 2, foot
        items: list[Item] = []
        for art, asked, caption, place in figures:
            width = asked * scale
            box = Rect(x, foot - width / art.aspect, width, width / art.aspect)
            items.append(_drawn(art, box, place))
            room = measure if len(figures) == 1 else measure._replace(x=x, width=width)
            if lines := text_strips(self._kit, caption, room.styled(0.84), place, "center"):
                items.append(merged(lines, self._kit.branding, foot + FIGURE_GAP / 2))
                height = max(height, foot + FIGURE_GAP / 2 + height_of(lines))
            x += width + gap
        return Strip(height + FIGURE_GAP / 4, items, figures[0].place, FIGURE_GAP * 1.2)

    def components(self, measure: TextArea, place: Location) -> list[Strip]:
        decks = [deck for deck in self._kit.game.decks.values() if deck.count]
        across = max(1, min(len(decks), int(measure.width / _COMPONENT_WIDTH)))
        if decks and self._scale < 1:
            across = self._across_a_small_page(decks, measure, place)
        width, strips = measure.width / across, []
        for start in range(0, len(decks), across):
            cells = [
                self._component(deck, measure._replace(x=measure.x + n * width, width=width), place)
                for n, deck in enumerate(decks[start : start + across])
            ]
            items = [item for cell in cells for item in cell.items]
            strips.append(Strip(max(cell.height for cell in cells), items, place, FIGURE_GAP))
        return strips

    def _across_a_small_page(self, decks: list[Deck], measure: TextArea, place: Location) -> int:
        """As many as their names' words allow, in rows that are evenly filled."""
        names: list[Inline] = [" ".join(map(self._kit.branding.name_of, decks))]
        fit = text_fit(self._kit, names, measure.styled(_LABEL_SHARE), place)
        longest = fit.widths()[0] * fit.most / fit.least
        width = max(_COMPONENT_WIDTH * self._scale**2, longest + MM)
        rows = math.ceil(len(decks) / max(1, int(measure.width / width)))
        return math.ceil(len(decks) / rows)

    def _component(self, deck: Deck, measure: TextArea, place: Location) -> Strip:
        kit, room = self._kit, measure.inset(FIGURE_GAP / 2, FIGURE_GAP / 2)
        label: list[Inline] = [
            inline("b", [str(kit.laid_out.printed_counts[deck.name])], place),
            inline("br", [], place),
            kit.branding.name_of(deck),
        ]
        under = measure.inset(MM / 2, MM / 2).styled(_LABEL_SHARE)
        lines = text_strips(kit, label, under, place, "center")
        box = Rect(
            room.x, 0, room.width, min(_COMPONENT_HEIGHT * self._scale**2, room.width * 0.85)
        )
        items = [fan(kit.card_pictures.samples([deck], 2), box)]
        items.append(merged(lines, kit.branding, box.height + FIGURE_GAP / 2))
        return Strip(box.height + FIGURE_GAP / 2 + height_of(lines), items, place)

    def _art(self, image: Node, place: Location) -> PicturedFace | Picture | Diagram | None:
        source = self._markdown.source_of(image)
        if isinstance(source, Card):
            return self._kit.card_pictures.face(source)
        if isinstance(source, PicturedFace):
            return source
        if not isinstance(source, str):
            hint = "Write a file's name, or card:deck/id."
            raise Problem("bad-rulebook", "this is neither an image nor a card", hint)
        # Markdown has more ways to write an address, such as between < and >.
        if source.startswith(("card:", "back:")):
            side, _, reference = source.partition(":")
            card = find_card(self._kit.game, reference)
            return self._kit.card_pictures.face(card, "front" if side == "card" else "back")
        if is_layout(source):
            return diagram(self._kit, source, str(image.attrs.get("title", "")), place)
        # An expression that failed stands here as typed, and has been reported.
        return None if source.startswith("{") else self._kit.laid_out.assets.picture(source)

    def _width(
        self, art: PicturedFace | Picture | Diagram, image: Node, place: Location
    ) -> float | None:
        if isinstance(art, Diagram):
            return art.size.width
        usual = art.frame.size.width * _CARD_SCALE if isinstance(art, PicturedFace) else None
        width = self._asked_width(image, place) or usual
        return width and width * self._scale

    def _asked_width(self, image: Node, place: Location) -> float | None:
        title = str(image.attrs.get("title", ""))
        try:
            return max(5 * MM, parse_length(title))
        except Problem:
            # Any other title is an ordinary Markdown one, which paper has no use for.
            if _LIKE_A_WIDTH.fullmatch(title.strip()):
                message = f"{excerpt(title)} is not a width, so the picture has its usual size"
                hint = 'Write the width in mm, cm, in or pt, as in "40mm".'
                self._kit.findings.add("not-applied", message, place, hint)
            return None


def _drawn(art: PicturedFace | Picture | Diagram, box: Rect, place: Location) -> Item:
    if isinstance(art, Diagram):
        return art.scaled_to(box)
    return picture(art, box) if isinstance(art, PicturedFace) else Art(art, box, box, "art", place)
