"""<text>, and the elements that stand only inside it."""

from cardgen._layout.block import Block, Slot
from cardgen._layout.context import Extent, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.measure import Measure
from cardgen._layout.text_fit import TextFit
from cardgen._layout.text_items import place_text
from cardgen._template import attribute_values as value
from cardgen._template.elements import ID, Element
from cardgen._text.fragments import Setter
from cardgen._text.style import OFF_LINE_SCALE, Style
from cardgen._text.typesetter import Draft, Phrase


class TextBox(Block):
    attributes = Block.attributes | {
        "min-size": value.MIN_SIZE,
        "same-size": value.TEXT,
        "max-lines": value.whole(1, 1000),
        "align": value.choice("start", "left", "center", "right", "end", "justify"),
        "valign": value.choice("top", "middle", "bottom", center="middle"),
        "balance": value.FLAG,
        "paragraph-gap": value.DISTANCE,
        "outline": value.OUTLINE,
    }
    holds = "text"
    also_called = ("p", "label", "h1", "h2", "h3", "title")
    content_casts_shadow = True

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        return TextFit(slot.element, slot.inherited, measure.context).widths()

    def heights(self, slot: Slot, measure: Measure) -> Extent:
        return TextFit(slot.element, slot.inherited, measure.context).heights(slot.box.width)

    def place(self, slot: Slot, engine: Engine) -> Placed:
        return place_text(slot.element, slot.inherited, slot.box, engine.context)


class Span(Phrase):
    also_called = ("font",)


class Bold(Phrase):
    also_called = ("strong", "bold")

    def restyled(self, style: Style, element: Element) -> Style:
        return style._replace(weight=700 if style.weight < 600 else 900)


class Italic(Phrase):
    also_called = ("em", "italic")

    def restyled(self, style: Style, element: Element) -> Style:
        return style._replace(italic=True)


class Raised(Phrase):
    rise = 0.33
    """In sizes of the text around."""

    def restyled(self, style: Style, element: Element) -> Style:
        return style._replace(
            size=style.size * (1 if "size" in element.attrs else OFF_LINE_SCALE),
            rise=style.rise + style.size * self.rise,
            line_size=style.line_size or style.size,
        )


class Lowered(Raised):
    rise = -0.14


class ListItem(Phrase):
    def write(self, element: Element, draft: Draft, setter: Setter) -> None:
        draft.add_item(element, draft.setter_inside(element, setter))


class LineBreak(Phrase):
    attributes = ID
    holds = "nothing"

    def is_empty(self, element: Element) -> bool:
        return True

    def write(self, element: Element, draft: Draft, setter: Setter) -> None:
        draft.break_line()
