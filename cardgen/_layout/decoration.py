"""What goes round an element's content: shadow, fill, clip, stroke, mask, turn, fade and blend."""

from typing import NamedTuple

from cardgen._core.colors import Color
from cardgen._core.geometry import Outline, Rect, Transform
from cardgen._layout.block import DEFAULT_STROKE_WIDTH, block_of
from cardgen._layout.frame import Group, Item, Mask, Shape, Stroke
from cardgen._layout.masking import element_mask, icon_for_credit, mask_outline, shadow_through
from cardgen._layout.outlines import cast_shadow
from cardgen._layout.sizing import NO_PADDING, Sides
from cardgen._template.elements import Element
from cardgen._template.picture_paint import PicturePaint

_ATTRIBUTES = (
    "fill",
    "stroke",
    "shadow",
    "clip",
    "radius",
    "rotate",
    "flip",
    "opacity",
    "mask",
    "blend",
)


class Decoration(NamedTuple):
    under: list[Item]
    over: list[Item]
    clip: Outline | None
    turn: Transform | None
    opacity: float
    shadow: list[Item]
    mask: Mask | None
    blend: str | None

    def around(self, content: list[Item]) -> list[Item]:
        if content and self.clip is not None:
            content = [Group(tuple(content), clip=self.clip)]
        items = [*self.under, *content, *self.over]
        if items and self.mask:
            items = [Group(tuple(items), mask=self.mask)]
        items = self.shadow + items
        if items and (self.turn or self.opacity < 1 or self.blend):
            return [Group(tuple(items), self.turn, opacity=self.opacity, blend=self.blend)]
        return items


def decoration_of(element: Element, ink: Color, box: Rect, reach: Sides) -> Decoration | None:
    kind, attrs, origin = block_of(element), element.attrs, element.origin
    if not kind.always_outlined and attrs.keys().isdisjoint(_ATTRIBUTES):
        return None
    outline, role = kind.outline(element, box, reach), attrs.get("role", "background")
    with_bleed = box.outset(*reach)
    # An icon becomes the element's outline, so that its stroke and shadow follow that too.
    cut_out = None if attrs.get("mask-invert") else mask_outline(element, box)
    outline = cut_out or outline
    mask = element_mask(element, with_bleed) if "mask" in attrs and not cut_out else None
    cast: list[Item] = []
    under = icon_for_credit(element, box)
    over: list[Item] = []
    shadow = attrs.get("shadow")
    if shadow and ("fill" in attrs or not kind.content_casts_shadow):
        plain = cast_shadow(outline, shadow, 0, origin)
        cast.append(shadow_through(mask, outline, shadow, origin) if mask else plain)
    if "fill" in attrs:
        is_picture = isinstance(attrs["fill"], PicturePaint)
        spans = kind.fill_box(element, with_bleed if is_picture else box)
        under.append(Shape(outline, spans, attrs["fill"], None, role, origin))
    color = attrs.get("stroke", ink if kind.is_a_stroke else None)
    width = attrs.get("stroke-width", DEFAULT_STROKE_WIDTH)
    if color and width:
        stroke = Stroke(color, width, attrs.get("dash", ()), kind.has_round_joins)
        edge = kind.outline(element, box, NO_PADDING) if kind.bleeds and not cut_out else outline
        over.append(Shape(edge, box, None, stroke, role, origin))
    clips = cut_out or attrs.get("clip", kind.clips(element))
    blend = None if attrs.get("blend") == "normal" else attrs.get("blend")
    return Decoration(
        under,
        over,
        outline if clips else None,
        _turn(element, box),
        attrs.get("opacity", 1),
        cast,
        mask,
        blend,
    )


def _turn(element: Element, box: Rect) -> Transform | None:
    angle, flip = element.attrs.get("rotate", 0), element.attrs.get("flip")
    if not (angle or flip):
        return None
    return Transform.about(box.center, angle, flip in ("x", "both"), flip in ("y", "both"))
