"""What an element's own attributes say about its size."""

import math

from cardgen._core.geometry import Rect
from cardgen._template.elements import Element

Sides = tuple[float, float, float, float]
NO_PADDING: Sides = (0, 0, 0, 0)
_VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_BOUNDS = {axis: ("min-" + axis, "max-" + axis) for axis in ("width", "height")}


def given(element: Element, name: str, whole: float) -> float | None:
    length = element.attrs.get(name)
    return None if length is None else float(length.of(whole))


def bounds(element: Element, axis: str, whole: float) -> tuple[float, float]:
    """The element's min- and max- of `axis` ('width' or 'height')."""
    attrs, (least, most) = element.attrs, _BOUNDS[axis]
    return (
        attrs[least].of(whole) if least in attrs else 0,
        attrs[most].of(whole) if most in attrs else math.inf,
    )


def clamped(element: Element, axis: str, size: float, whole: float) -> float:
    least, most = bounds(element, axis, whole)
    return max(min(size, most), least)


def padding(element: Element, parent: Rect) -> Sides:
    if "padding" not in element.attrs:
        return NO_PADDING
    top, right, bottom, left = element.attrs["padding"]
    width, height = parent.width, parent.height
    return top.of(height), right.of(width), bottom.of(height), left.of(width)


def valign_of(element: Element) -> float:
    """The share of the spare height that lies above its content."""
    return _VALIGN[element.attrs.get("valign", "top")]


def is_positioned(element: Element) -> bool:
    return not element.attrs.keys().isdisjoint(("x", "y", "right", "bottom"))


def is_unsized(element: Element) -> bool:
    return element.attrs.keys().isdisjoint(("width", "height", "min-width", "min-height", "grow"))
