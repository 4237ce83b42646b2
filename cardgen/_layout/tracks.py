"""The room that `arc` or `path` gives a line of text in its box, and the band that follows it."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

from cardgen._assets.outlines import parse_path
from cardgen._core.findings import Problem
from cardgen._core.geometry import (
    Outline,
    Rect,
    Transform,
    bounds_of,
    moved,
    polygon,
    rounded_rect,
)
from cardgen._core.units import MM, Size, parse_length
from cardgen._core.wording import excerpt
from cardgen._layout.curves import Circle, Curve, Trail, bent_outline
from cardgen._layout.sizing import valign_of
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute
from cardgen._template.elements import Element

_RIMS = {"top": 1, "bottom": -1}
_END_DEPTHS = {"square": 0.0, "round": 0.3, "notched": 0.4, "pointed": 0.4}
"""How far each kind of end reaches into a band, in thicknesses."""
_LARGEST_RADIUS = 100_000 * MM


def _arc(text: str) -> float | str:
    if text.lower() in _RIMS:
        return text.lower()
    try:
        radius = parse_length(text)
    except Problem:
        radius = 0
    if not 0.1 * MM <= abs(radius) <= _LARGEST_RADIUS:
        hint = 'Write "40" to arch upward, "-40" downward, or "top" or "bottom" for a rim.'
        raise Problem("bad-attribute", f"{excerpt(text)} is not the radius of a circle", hint)
    return radius


def _path(text: str) -> Outline:
    outline = parse_path(text)
    if len(outline) > 1 or Trail.of(outline[0]).distances[-1] < 0.01:
        hint = "Give one line with one M, such as M0 10 Q25 0 50 10."
        raise Problem("bad-attribute", f"{excerpt(text)} is not one unbroken line", hint)
    return outline


CURVE_ATTRIBUTES = {
    "arc": Attribute("arc", _arc, tuple(_RIMS)),
    "path": Attribute("path", _path),
    "view-box": Attribute("rectangle", value.view_box),
    "band": value.DISTANCE,
    "ends": value.choice(*_END_DEPTHS),
}


class Course(NamedTuple):
    """A curve from its start, and how long it is."""

    curve: Curve
    length: float


class Track(ABC):
    """Lengths are taken along the middle of a strip, which is `thickness` across."""

    @abstractmethod
    def course(self, box: Rect, thickness: float, used: float = math.inf) -> Course:
        """All that the box has room for. What is `used` of it, about its middle, is aligned."""

    @abstractmethod
    def size_for(self, length: float, thickness: float, width: float = math.inf) -> Size:
        """The box that holds this much. `width` is the box's, once that is settled."""

    def holds(self, box: Rect, thickness: float) -> bool:
        return True


class _Arch(Track):
    def __init__(self, radius: float, valign: float) -> None:
        self._radius, self._valign = radius, valign

    def course(self, box: Rect, thickness: float, used: float = math.inf) -> Course:
        radius = abs(self._radius)
        outer, inner = radius + thickness / 2, max(radius - thickness / 2, 1e-6)
        across = math.pi if box.width >= 2 * outer - 1e-6 else math.asin(box.width / 2 / outer)
        # Up to the half circle the inner corners are lowest, and past it the outer ones.
        cosine = (outer - box.height) / (inner if box.height < outer else outer)
        length = 2 * radius * min(across, math.acos(max(-1, min(1, cosine))))
        height = self.size_for(min(used, length), thickness).height
        top = box.y + max(0, box.height - height) * self._valign
        y = top + outer if self._radius > 0 else top + height - outer
        return Course(Circle((box.center[0], y), self._radius, length / 2), length)

    def size_for(self, length: float, thickness: float, width: float = math.inf) -> Size:
        radius = abs(self._radius)
        outer, inner = radius + thickness / 2, max(radius - thickness / 2, 0)
        angle = min(length / radius / 2, math.pi)
        height = outer - math.cos(angle) * (inner if angle < math.pi / 2 else outer)
        return Size(2 * outer * math.sin(min(angle, math.pi / 2)), height)

    def holds(self, box: Rect, thickness: float) -> bool:
        return thickness <= min(2 * abs(self._radius), box.height + 0.01)


class _Rim(Track):
    """Half of the largest circle in the box, so that words at the top and bottom never meet."""

    def __init__(self, side: int) -> None:
        self._side = side

    def course(self, box: Rect, thickness: float, used: float = math.inf) -> Course:
        radius = max(min(box.width, box.height) - thickness, 1e-6) / 2
        length = math.pi * radius
        return Course(Circle(box.center, radius * self._side, length / 2), length)

    def size_for(self, length: float, thickness: float, width: float = math.inf) -> Size:
        side = max(2 * length / math.pi, thickness) + thickness if math.isinf(width) else width
        return Size(side, side)

    def holds(self, box: Rect, thickness: float) -> bool:
        return 2 * thickness <= min(box.width, box.height) + 0.01


class _Drawn(Track):
    def __init__(self, path: Outline, view_box: Rect | None) -> None:
        self._path, self._view_box = path, view_box

    def course(self, box: Rect, thickness: float, used: float = math.inf) -> Course:
        place = Transform(MM, 0, 0, MM, box.x, box.y)
        if self._view_box:
            solid = box._replace(width=max(box.width, 1), height=max(box.height, 1))
            place = Transform.between(self._view_box, solid)
        trail = Trail.of(moved(self._path, place.apply)[0])
        if len(trail.points) < 2:
            hint = "Give the view box that the path was drawn in."
            raise Problem("bad-attribute", "in this view-box, the path has no length", hint)
        return Course(trail, trail.distances[-1])

    def size_for(self, length: float, thickness: float, width: float = math.inf) -> Size:
        trail = Trail.of(self._path[0])
        if view := self._view_box:
            scale = length / trail.distances[-1] if math.isinf(width) else width / view.width
            return Size(view.width * scale, view.height * scale)
        bounds = bounds_of(trail.points)
        return Size(max(0, bounds.right * MM), max(0, bounds.bottom * MM + thickness / 2))


def is_curved(element: Element) -> bool:
    return "arc" in element.attrs or "path" in element.attrs


def track_of(element: Element) -> Track:
    attrs = element.attrs
    if "path" in attrs:
        return _Drawn(attrs["path"], attrs.get("view-box"))
    if attrs["arc"] in _RIMS:
        return _Rim(_RIMS[attrs["arc"]])
    return _Arch(attrs["arc"], valign_of(element))


def end_depth(element: Element) -> float:
    """How much of each end of its band a text must leave free."""
    return float(element.attrs.get("band", 0) * _END_DEPTHS[element.attrs.get("ends", "square")])


def band_outline(element: Element, box: Rect) -> Outline:
    thickness, ends = element.attrs["band"], element.attrs.get("ends", "square")
    curve, length = track_of(element).course(box, thickness)
    half, depth = thickness / 2, min(end_depth(element), length / 2)
    if ends == "round":
        return bent_outline(curve, rounded_rect(Rect(0, -half, length, thickness), (half,) * 4))
    corner, tip = (depth, 0.0) if ends == "pointed" else (0.0, depth)
    start = [(corner, half), (tip, 0), (corner, -half)]
    return bent_outline(curve, polygon(start + [(length - x, -y) for x, y in start]))
