"""Rectangles, outlines and transforms, in points, with y running down."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

Point = tuple[float, float]
Segment = tuple[Point, ...]
"""One point for a straight line, three for a cubic curve."""

_KAPPA = 0.5522847498  # How far a cubic's handles reach to draw a quarter circle.


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return (x, y), (right, y), (right, bottom), (x, bottom)

    def inset(self, top: float, right: float, bottom: float, left: float) -> Rect:
        x, y, width, height = self
        width, height = width - left - right, height - top - bottom
        return Rect(x + left, y + top, width if width > 0 else 0, height if height > 0 else 0)

    def outset(self, top: float, right: float, bottom: float, left: float) -> Rect:
        return self.inset(-top, -right, -bottom, -left)

    def grown(self, by: float) -> Rect:
        return self.inset(-by, -by, -by, -by)

    def overlap(self, other: Rect) -> Rect:
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    def overhang(self, other: Rect) -> float:
        """How far `other` sticks out of this rectangle; negative if it is well inside."""
        x, y, width, height = self
        left, top = x - other[0], y - other[1]
        return max(left, top, other[2] - width - left, other[3] - height - top)

    def fitted(
        self, aspect: float, cover: bool = False, focus: Point = (0.5, 0.5), zoom: float = 1
    ) -> Rect:
        """A rectangle of this width-to-height ratio, just inside this one or just covering it."""
        width = (max if cover else min)(self.width, self.height * aspect) * zoom
        height = width / aspect
        return Rect(
            self.x + _aligned(self.width, width, focus[0]),
            self.y + _aligned(self.height, height, focus[1]),
            width,
            height,
        )


def _aligned(room: float, size: float, focus: float) -> float:
    if size <= room:
        return (room - size) * focus
    # When cropping, the focus goes as near to the middle as the edges allow.
    return min(0, max(room - size, room / 2 - size * focus))


def bounds_of(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
    left, top = min(xs), min(ys)
    return Rect(left, top, max(xs) - left, max(ys) - top)


class Transform(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def about(
        cls, center: Point, degrees: float, flip_x: bool = False, flip_y: bool = False
    ) -> Transform:
        """Mirror, then turn clockwise, about `center`."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        sx, sy = -1 if flip_x else 1, -1 if flip_y else 1
        turn = cls(cos * sx, sin * sx, -sin * sy, cos * sy)
        x, y = turn.apply(center)
        return turn._replace(e=center[0] - x, f=center[1] - y)

    @classmethod
    def between(cls, source: Rect, target: Rect) -> Transform:
        sx, sy = target.width / (source.width or 1), target.height / (source.height or 1)
        return cls(sx, 0, 0, sy, target.x - source.x * sx, target.y - source.y * sy)

    def apply(self, point: Point) -> Point:
        x, y = point
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    def then(self, outer: Transform) -> Transform:
        linear = outer._replace(e=0, f=0)
        x_axis, y_axis = linear.apply((self.a, self.b)), linear.apply((self.c, self.d))
        return Transform(*x_axis, *y_axis, *outer.apply((self.e, self.f)))

    def inverse(self) -> Transform:
        det = self.a * self.d - self.b * self.c
        linear = self.d / det, -self.b / det, -self.c / det, self.a / det
        x, y = Transform(*linear).apply((self.e, self.f))
        return Transform(*linear, -x, -y)


class Contour(NamedTuple):
    start: Point
    segments: tuple[Segment, ...]
    closed: bool = True


Outline = tuple[Contour, ...]


def polygon(points: Iterable[Point], closed: bool = True) -> Outline:
    start, *rest = points
    return (Contour(start, tuple((point,) for point in rest), closed),)


def regular_corners(
    sides: int, is_flat: bool, box: Rect, star: Iterable[float] = (1,)
) -> list[Point]:
    """Evenly spaced, clockwise from the top, and stretched to `box`. Flat, an edge is on top."""
    radii, start = [*star] * sides, -math.pi / sides if is_flat else 0
    turns = (start + math.tau * index / len(radii) for index in range(len(radii)))
    points = [(r * math.sin(t), -r * math.cos(t)) for r, t in zip(radii, turns, strict=True)]
    return list(map(Transform.between(bounds_of(points), box).apply, points))


def rounded_rect(box: Rect, radii: tuple[float, ...]) -> Outline:
    """Radii go clockwise from the top left."""
    if not any(radii):
        return polygon(box.corners)
    most = min(box.width, box.height) / 2
    return _with_corners(box, [(min(radius, most),) * 2 for radius in radii])


def ellipse(box: Rect) -> Outline:
    return _with_corners(box, [(box.width / 2, box.height / 2)] * 4)


def _with_corners(box: Rect, radii: list[tuple[float, ...]]) -> Outline:
    segments: list[Segment] = []
    headings = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
    for index, ((x, y), (rx, ry)) in enumerate(zip(box.corners, radii, strict=True)):
        (in_x, in_y), (out_x, out_y) = headings[index : index + 2]
        before = [(x - in_x * rx * share, y - in_y * ry * share) for share in (1, 1 - _KAPPA)]
        after = [(x + out_x * rx * share, y + out_y * ry * share) for share in (1 - _KAPPA, 1)]
        segments.append((before[0],))
        if rx:
            segments.append((before[1], *after))
    return (Contour(segments[0][0], tuple(segments[1:])),)


def moved(outline: Outline, move: Callable[[Point], Point]) -> Outline:
    return tuple(
        [
            Contour(move(start), tuple([(*map(move, segment),) for segment in segments]), closed)
            for start, segments, closed in outline
        ]
    )


def shifted(outline: Outline, right: float, down: float) -> Outline:
    return moved(outline, Transform(e=right, f=down).apply)


def signed_area(outline: Outline, steps: int) -> float:
    """Positive if it winds clockwise. Each curve counts as `steps` straight pieces."""
    rings = (flattened(contour, steps) for contour in outline)
    sides = (side for ring in rings for side in pairwise([*ring, ring[0]]))
    return math.fsum(a[0] * b[1] - b[0] * a[1] for a, b in sides) / 2


def outline_bounds(outline: Outline) -> Rect:
    return bounds_of(chain.from_iterable(map(flattened, outline)))


def flattened(contour: Contour, steps: int = 8) -> list[Point]:
    points, weights = [contour.start], _cubic_weights(steps)
    for segment in contour.segments:
        if len(segment) == 3:
            (x0, y0), ((x1, y1), (x2, y2), (x3, y3)) = points[-1], segment
            points += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                for a, b, c, d in weights
            ]
        points.append(segment[-1])
    return points


@cache
def _cubic_weights(steps: int) -> list[tuple[float, float, float, float]]:
    shares = [(step / steps, 1 - step / steps) for step in range(1, steps)]
    return [(u**3, 3 * u * u * t, 3 * u * t * t, t**3) for t, u in shares]
