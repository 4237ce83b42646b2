"""The elements that style words inside a <text>."""

from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Length
from cardgen._template.elements import ID, Element
from cardgen._text.fragments import Setter
from cardgen._text.paragraph_parts import TYPE_DISTANCE
from cardgen._text.style import OFF_LINE_SCALE, STRIKE, UNDERLINE, Pill, Style
from cardgen._text.typesetter import Phrase, ProseBuilder

_BARS = {"underline": UNDERLINE, "strike": STRIKE}
_PILL_PADDING, _PILL_RADIUS, _PILL_EDGE = Length(0, 0.4), Length(0, 1), 0.06


class Span(Phrase):
    attributes = Phrase.attributes | {
        **dict.fromkeys(_BARS, value.FLAG),
        "fill": value.PAINT,
        "stroke": value.COLOR,
        "stroke-width": value.DISTANCE,
        "radius": TYPE_DISTANCE,
        "padding": TYPE_DISTANCE,
    }
    also_called = ("font", "mark", "pill")

    def restyled(self, style: Style, element: Element) -> Style:
        attrs = element.attrs
        for name in _BARS.keys() & attrs.keys():
            style = style.with_bar(_BARS[name], attrs[name])
        if "fill" not in attrs and "stroke" not in attrs:
            return style
        size = style.size_with(attrs)
        pill = Pill(
            attrs.get("fill"),
            attrs.get("stroke"),
            attrs.get("stroke-width", size * _PILL_EDGE),
            attrs.get("radius", _PILL_RADIUS).of(size),
            attrs.get("padding", _PILL_PADDING).of(size),
            size,
            style.rise,
        )
        return style._replace(pill=pill)


class Underlined(Phrase):
    also_called: tuple[str, ...] = ("underline", "ins")
    bar = UNDERLINE

    def restyled(self, style: Style, element: Element) -> Style:
        return style.with_bar(self.bar)


class Struck(Underlined):
    also_called = ("strike", "del", "strikethrough")
    bar = STRIKE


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


class LineBreak(Phrase):
    attributes = ID
    holds = "nothing"

    def is_empty(self, element: Element) -> bool:
        return True

    def write(self, element: Element, builder: ProseBuilder, setter: Setter) -> None:
        builder.break_line()
