"""What an element puts round its content: shadow, fill, clip, stroke, turn and fade."""

from typing import NamedTuple

from cardgen._core.colors import Color
from cardgen._core.geometry import Outline, Rect, Transform, moved
from cardgen._layout.frame import Group, Item, Shadow, Shape, Stroke
from cardgen._layout.outlines import DEFAULT_STROKE_WIDTH, outline_of
from cardgen._layout.sizing import Sides
from cardgen._template.elements import Element

_ATTRIBUTES = ("fill", "stroke", "shadow", "clip", "radius", "rotate", "flip", "opacity")


class Decoration(NamedTuple):
    under: list[Item]
    over: list[Item]
    clip: Outline | None
    turn: Transform | None
    opacity: float

    def around(self, content: list[Item]) -> list[Item]:
        if content and self.clip is not None:
            content = [Group(tuple(content), clip=self.clip)]
        items = [*self.under, *content, *self.over]
        if items and (self.turn or self.opacity < 1):
            return [Group(tuple(items), self.turn, opacity=self.opacity)]
        return items


def dressing_of(element: Element, ink: Color, box: Rect, reach: Sides) -> Decoration | None:
    tag, attrs, origin = element.tag, element.attrs, element.origin
    if tag not in ("pattern", "line", "polygon") and attrs.keys().isdisjoint(_ATTRIBUTES):
        return None
    outline, role = outline_of(element, box, reach), attrs.get("role", "background")
    under: list[Item] = []
    over: list[Item] = []
    shadow = attrs.get("shadow")
    if shadow and ("fill" in attrs or tag not in ("text", "icon")):
        cast = moved(outline, Transform(e=shadow.dx, f=shadow.dy).apply)
        under.append(Shadow(cast, 0, shadow.blur, shadow.color, origin))
    if "fill" in attrs:
        under.append(Shape(outline, box, attrs["fill"], None, role, origin))
    color = attrs.get("stroke", ink if tag == "line" else None)
    width = attrs.get("stroke-width", DEFAULT_STROKE_WIDTH)
    if color and width:
        stroke = Stroke(color, width, attrs.get("dash", ()), tag in ("path", "polygon"))
        edge = outline_of(element, box) if tag == "card" else outline
        over.append(Shape(edge, box, None, stroke, role, origin))
    clips = attrs.get("clip", tag == "pattern" or (tag == "image" and "radius" in attrs))
    return Decoration(
        under, over, outline if clips else None, _turn(element, box), attrs.get("opacity", 1)
    )


def _turn(element: Element, box: Rect) -> Transform | None:
    angle, flip = element.attrs.get("rotate", 0), element.attrs.get("flip")
    if not (angle or flip):
        return None
    return Transform.about(box.center, angle, flip in ("x", "both"), flip in ("y", "both"))
