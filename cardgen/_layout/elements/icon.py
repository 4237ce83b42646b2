"""<icon>, on its own or inside a text."""

from cardgen._assets.icons import VectorIcon
from cardgen._assets.pictures import Picture
from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._layout.block import Block, Figure, Slot
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.frame import Shape, Stroke
from cardgen._layout.icon_items import place_icon
from cardgen._layout.outlines import cast_shadow, icon_outline
from cardgen._layout.own_colors import is_offered
from cardgen._layout.paints import colors_of
from cardgen._layout.placeholder import placeholder
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute
from cardgen._template.elements import INHERITED, Element
from cardgen._text.fragments import InlineIcon, Setter
from cardgen._text.typesetter import Phrase, ProseBuilder

_LABEL_STYLE = {
    "label-font": INHERITED["font"],
    "label-color": value.COLOR,
    "label-weight": value.WEIGHT,
}


class IconFigure(Figure, Phrase):
    attributes = Block.attributes | {
        "name": Attribute("icon", str),
        "label": value.TEXT,
        **_LABEL_STYLE,
        "color": value.PAINT,
        "outline": value.OUTLINE,
    }
    stands_in = ("elements", "text")
    heeded_in_text = frozenset(
        (*Phrase.attributes, *_LABEL_STYLE, "name", "label", "height", "role")
    )
    content_casts_shadow = True

    def is_empty(self, element: Element) -> bool:
        return "name" not in element.attrs

    def aspect(self, element: Element, context: LayoutContext) -> float:
        return context.assets.icon(element.attrs["name"]).aspect if "name" in element.attrs else 1

    def natural_height(self, slot: Slot) -> float:
        return slot.inherited.style.size

    def write(self, element: Element, builder: ProseBuilder, setter: Setter) -> None:
        builder.add_icon(element, setter)

    def place(self, slot: Slot, engine: Engine) -> Placed:
        (element, inherited, box, _), context = slot, engine.context
        attrs, origin = element.attrs, element.origin
        if "name" not in attrs:
            return Placed([], [])
        try:
            icon = context.assets.icon(attrs["name"]).as_written(attrs)
        except Problem as problem:
            return placeholder(attrs["name"], problem, box.fitted(1), origin, context)
        box, role = box.fitted(icon.aspect), attrs.get("role", "art")
        placed, rim, shadow = Placed([], []), attrs.get("outline"), attrs.get("shadow")
        if not box.width:
            return placed
        written = attrs.get("color")
        if written and (icon.parts or isinstance(icon.art, Picture)) and is_offered(origin):
            written = None
        if isinstance(icon.art, Picture) and (rim or (shadow and "fill" not in attrs)):
            placed.problems.append(_no_shape_to_follow(icon.art, bool(rim), origin))
        paint = written or icon.color or inherited.style.color
        if isinstance(icon.art, VectorIcon) and (rim or shadow):
            outline = icon_outline(icon.art, box)
            if shadow and "fill" not in attrs:
                placed.items.append(cast_shadow(outline, shadow, rim.width if rim else 0, origin))
            if rim:
                shows_through = any(color.alpha < 1 for color in colors_of(paint))
                stroke = Stroke(rim.color, 2 * rim.width, rounded=True, outside=shows_through)
                placed.items.append(Shape(outline, box, None, stroke, role, origin))
        is_colored = (written or icon.color) is not None
        inline = InlineIcon(icon, paint, box.height, is_colored)
        placed.add(place_icon(inline, box, inherited.style, role, origin, context))
        return placed


def _no_shape_to_follow(picture: Picture, is_outline: bool, origin: Location) -> Problem:
    what = "outline" if is_outline else "shadow"
    message = f"'{picture.path.name}' gets no {what}: only the bundled icons can have one"
    return Problem("not-applied", message, f"Remove the {what}, or draw it in the picture.", origin)
