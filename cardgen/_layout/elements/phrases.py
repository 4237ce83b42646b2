"""The elements that stand only inside a <text>."""

from cardgen._template.elements import ID, Element
from cardgen._text.fragments import Setter
from cardgen._text.style import OFF_LINE_SCALE, Style
from cardgen._text.typesetter import Draft, Phrase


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
