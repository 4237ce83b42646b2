"""The elements that divide a <text>: paragraphs, lists and rules."""

from collections.abc import Iterator

from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect, polygon, rounded_rect
from cardgen._core.wording import excerpt
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.frame import Shape, Stroke
from cardgen._layout.inserts import DrawnInsert
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute, Length
from cardgen._template.elements import ID, Element
from cardgen._text.fragments import Setter
from cardgen._text.list_markers import NUMBERINGS, marker_for
from cardgen._text.paragraph_parts import INDENTS, TEXT_ALIGN, TYPE_DISTANCE
from cardgen._text.paragraphs import BULLET
from cardgen._text.style import Style
from cardgen._text.typesetter import Phrase, ProseBuilder

_RULE_GAP, _RULE_THICKNESS = Length(0, 0.4), 0.05


def _numbering(text: str) -> str:
    if text not in NUMBERINGS:
        message = f"{excerpt(text)} is not a way to number"
        raise Problem("bad-attribute", message, "Write 1, a, A, i or I.")
    return text


class Passage(Phrase):
    attributes = Phrase.attributes | INDENTS | {"align": TEXT_ALIGN}
    also_called = ("paragraph", "blockquote")

    def write(self, element: Element, builder: ProseBuilder, setter: Setter) -> None:
        setter, attrs = builder.setter_inside(element, setter), element.attrs
        form = builder.form.inside(attrs, setter.style.size)
        with builder.apart(form._replace(align=attrs.get("align", form.align))):
            builder.gather(element, setter)


class ListItem(Phrase):
    attributes = Phrase.attributes | {"marker": value.TEXT}

    def write(self, element: Element, builder: ProseBuilder, setter: Setter) -> None:
        builder.add_item(element, builder.setter_inside(element, setter))


class BulletList(Phrase):
    attributes = Phrase.attributes | {"indent": TYPE_DISTANCE}

    def write(self, element: Element, builder: ProseBuilder, setter: Setter) -> None:
        setter = builder.setter_inside(element, setter)
        items = list(_items_in(element, builder, setter))
        markers = [
            item.attrs.get("marker") or self.marker(element, index)
            for index, (item, _) in enumerate(items)
        ]
        room = (own.units[f"{m} "].advance for m, (_, own) in zip(markers, items, strict=True))
        indent = element.attrs.get("indent", Length(0)).of(setter.style.size)
        with builder.apart(builder.form.for_list(indent, max(room, default=0)), markers):
            builder.gather(element, setter)

    def marker(self, element: Element, index: int) -> str:
        return BULLET


class NumberedList(BulletList):
    attributes = BulletList.attributes | {
        "start": value.whole(0, 9999),
        "type": Attribute("choice", _numbering, NUMBERINGS),
    }

    def marker(self, element: Element, index: int) -> str:
        return marker_for(element.attrs.get("start", 1) + index, element.attrs.get("type", "1"))


def _items_in(
    element: Element, builder: ProseBuilder, setter: Setter
) -> Iterator[tuple[Element, Setter]]:
    """Those that have something to show, each with what sets it."""
    for child in element.elements:
        if isinstance(child.kind, ListItem):
            if not child.kind.is_empty(child):
                yield child, builder.setter_inside(child, setter)
        elif child.children and not isinstance(child.kind, BulletList | Passage):
            yield from _items_in(child, builder, builder.setter_inside(child, setter))


class Divider(Phrase):
    attributes = ID | {
        "color": value.PAINT,
        "width": value.EXTENT,
        "stroke-width": value.DISTANCE,
        "dash": Attribute("dash", value.distances),
        "gap": TYPE_DISTANCE,
    }
    holds = "nothing"
    also_called = ("divider", "rule")

    def is_empty(self, element: Element) -> bool:
        return True

    def write(self, element: Element, builder: ProseBuilder, setter: Setter) -> None:
        builder.add_insert(_Rule(element, setter.style))


class _Rule(DrawnInsert):
    divides = True

    def __init__(self, element: Element, style: Style) -> None:
        self._element = element
        self._paint = element.attrs.get("color") or style.color
        self._thickness = element.attrs.get("stroke-width", style.size * _RULE_THICKNESS)
        self._gap = element.attrs.get("gap", _RULE_GAP).of(style.size)

    def extent(self, room: float) -> tuple[float, float]:
        return 0, self._thickness + 2 * self._gap

    def place(self, box: Rect, scale: float, role: str, context: LayoutContext) -> Placed:
        attrs, origin = self._element.attrs, self._element.origin
        width = min(box.width, attrs["width"].of(box.width)) if "width" in attrs else box.width
        (x, y), thickness = box.center, self._thickness * scale
        line = Rect(x - width / 2, y - thickness / 2, width, thickness)
        role = role if role == "decoration" else "background"
        if not isinstance(self._paint, Color):
            return Placed(
                [Shape(rounded_rect(line, ()), line, self._paint, None, role, origin)], []
            )
        pen = Stroke(self._paint, thickness, attrs.get("dash", ()))
        outline = polygon([(line.x, y), (line.right, y)], closed=False)
        return Placed([Shape(outline, line, None, pen, role, origin)], [])
