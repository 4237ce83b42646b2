"""What an element puts round its content: shadow, fill, clip, stroke, turn and fade."""

from typing import NamedTuple

from cardgen._core.colors import Color
from cardgen._core.geometry import Outline, Rect, Transform, moved
from cardgen._layout.block import DEFAULT_STROKE_WIDTH, block_of
from cardgen._layout.frame import Group, Item, Shadow, Shape, Stroke
from cardgen._layout.sizing import NO_PADDING, Sides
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


def decoration_of(element: Element, ink: Color, box: Rect, reach: Sides) -> Decoration | None:
    kind, attrs, origin = block_of(element), element.attrs, element.origin
    if not kind.always_outlined and attrs.keys().isdisjoint(_ATTRIBUTES):
        return None
    outline, role = kind.outline(element, box, reach), attrs.get("role", "background")
    under: list[Item] = []
    over: list[Item] = []
    shadow = attrs.get("shadow")
    if shadow and ("fill" in attrs or not kind.content_casts_shadow):
        cast = moved(outline, Transform(e=shadow.dx, f=shadow.dy).apply)
        under.append(Shadow(cast, 0, shadow.blur, shadow.color, origin))
    if "fill" in attrs:
        under.append(Shape(outline, box, attrs["fill"], None, role, origin))
    color = attrs.get("stroke", ink if kind.is_a_stroke else None)
    width = attrs.get("stroke-width", DEFAULT_STROKE_WIDTH)
    if color and width:
        stroke = Stroke(color, width, attrs.get("dash", ()), kind.has_round_joins)
        edge = kind.outline(element, box, NO_PADDING) if kind.bleeds else outline
        over.append(Shape(edge, box, None, stroke, role, origin))
    clips = attrs.get("clip", kind.clips(element))
    return Decoration(
        under, over, outline if clips else None, _turn(element, box), attrs.get("opacity", 1)
    )


def _turn(element: Element, box: Rect) -> Transform | None:
    angle, flip = element.attrs.get("rotate", 0), element.attrs.get("flip")
    if not (angle or flip):
        return None
    return Transform.about(box.center, angle, flip in ("x", "both"), flip in ("y", "both"))
