"""The outline of each kind of element, and how it runs into the bleed."""

import math

from cardgen._core.findings import Problem
from cardgen._core.geometry import (
    Outline,
    Point,
    Rect,
    Transform,
    bounds_of,
    ellipse,
    moved,
    polygon,
    rounded_rect,
)
from cardgen._core.units import MM
from cardgen._layout.sizing import NO_PADDING, Sides, given
from cardgen._template.elements import Element

DEFAULT_STROKE_WIDTH = 0.25 * MM
_TOUCHING = 0.06 * MM
AT_THE_CUT = 0.3 * MM
"""What ends this near to the edge of the card is meant to reach it."""


def bleed_reach(element: Element, box: Rect, trim: Rect, bleed: float) -> Sides:
    """How far the element grows at its top, right, bottom and left."""
    if not element.attrs.get("bleed", element.tag == "card"):
        return NO_PADDING
    gaps = (box.y, trim.right - box.right, trim.bottom - box.bottom, box.x)
    top, right, bottom, left = (max(0, bleed + gap) if gap < AT_THE_CUT else 0 for gap in gaps)
    return top, right, bottom, left


def outline_of(element: Element, box: Rect, reach: Sides = NO_PADDING) -> Outline:
    top, right, bottom, left = reach
    if element.tag == "ellipse":
        return ellipse(box)
    if element.tag not in ("polygon", "path", "line"):
        radii = [
            radius.of(min(box.width, box.height)) for radius in element.attrs.get("radius", ())
        ]
        # A corner that has left the card stays square.
        bleeds = (top or left, top or right, bottom or right, bottom or left)
        kept = tuple(0 if gone else radius for radius, gone in zip(radii, bleeds, strict=False))
        return rounded_rect(box.inset(-top, -right, -bottom, -left), kept)

    def outward(point: Point) -> Point:
        x, y = point
        x += right * (x > box.right - _TOUCHING) - left * (x < box.x + _TOUCHING)
        return x, y + bottom * (y > box.bottom - _TOUCHING) - top * (y < box.y + _TOUCHING)

    outline = {"polygon": _polygon, "path": _path, "line": _line}[element.tag](element, box)
    return moved(outline, outward) if any(reach) else outline


def _polygon(element: Element, box: Rect) -> Outline:
    attrs = element.attrs
    if "points" in attrs:
        return polygon(
            (box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in attrs["points"]
        )
    if "sides" not in attrs:
        hint = 'Add sides="6", or points="0,0 100%,0 50%,100%".'
        raise Problem("bad-attribute", "<polygon> needs sides or points", hint, element.origin)
    radii = [1, attrs["star"]] * attrs["sides"] if "star" in attrs else [1] * attrs["sides"]
    turns = (math.tau * index / len(radii) for index in range(len(radii)))
    points = [
        (r * math.sin(turn), -r * math.cos(turn)) for r, turn in zip(radii, turns, strict=True)
    ]
    return moved(polygon(points), Transform.between(bounds_of(points), box).apply)


def _path(element: Element, box: Rect) -> Outline:
    view_box = element.attrs.get("view-box")
    place = Transform.between(view_box, box) if view_box else Transform(MM, 0, 0, MM, box.x, box.y)
    return moved(element.attrs.get("d", ()), place.apply)


def _line(element: Element, box: Rect) -> Outline:
    if element.attrs.keys().isdisjoint(("x1", "y1", "x2", "y2")):
        x, y = box.center
        across = box.width >= box.height or "height" not in element.attrs
        ends = [(box.x, y), (box.right, y)] if across else [(x, box.y), (x, box.bottom)]
        return polygon(ends, closed=False)
    xs = (box.x + (given(element, name, box.width) or 0) for name in ("x1", "x2"))
    ys = (box.y + (given(element, name, box.height) or 0) for name in ("y1", "y2"))
    return polygon(zip(xs, ys, strict=True), closed=False)
