"""Outlines of boxes and icons, how they run into the bleed, and their shadows."""

from cardgen._assets.icons import ICON_BOX, VectorIcon
from cardgen._core.geometry import Outline, Point, Rect, Transform, moved, rounded_rect, shifted
from cardgen._core.source import Location
from cardgen._core.units import MM
from cardgen._layout.frame import Shadow
from cardgen._layout.sizing import Sides
from cardgen._template.attribute_values import ShadowSpec
from cardgen._template.elements import Element

_TOUCHING = 0.06 * MM
AT_THE_CUT = 0.3 * MM
"""What ends this near to the edge of the card is meant to reach it."""


def bleed_reach(box: Rect, trim: Rect, bleed: float) -> Sides:
    """How far the box grows at its top, right, bottom and left."""
    gaps = (box.y, trim.right - box.right, trim.bottom - box.bottom, box.x)
    top, right, bottom, left = (max(0, bleed + gap) if gap < AT_THE_CUT else 0 for gap in gaps)
    return top, right, bottom, left


def box_outline(element: Element, box: Rect, reach: Sides) -> Outline:
    top, right, bottom, left = reach
    radii = [radius.of(min(box.width, box.height)) for radius in element.attrs.get("radius", ())]
    # A corner that has left the card stays square.
    bleeds = (top or left, top or right, bottom or right, bottom or left)
    kept = tuple(0 if gone else radius for radius, gone in zip(radii, bleeds, strict=False))
    return rounded_rect(box.outset(*reach), kept)


def icon_outline(icon: VectorIcon, box: Rect) -> Outline:
    return moved(icon.outline, Transform.between(ICON_BOX, box).apply)


def cast_shadow(outline: Outline, shadow: ShadowSpec, spread: float, origin: Location) -> Shadow:
    return Shadow(shifted(outline, shadow.dx, shadow.dy), spread, shadow.blur, shadow.color, origin)


def into_bleed(outline: Outline, box: Rect, reach: Sides) -> Outline:
    """With the points that touch the edges of `box` moved outward."""
    top, right, bottom, left = reach

    def outward(point: Point) -> Point:
        x, y = point
        x += right * (x > box.right - _TOUCHING) - left * (x < box.x + _TOUCHING)
        return x, y + bottom * (y > box.bottom - _TOUCHING) - top * (y < box.y + _TOUCHING)

    return moved(outline, outward) if any(reach) else outline
