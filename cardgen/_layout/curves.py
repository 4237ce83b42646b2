"""Lines that text can follow. A point (x, y) of straight text lies x along one, and y below it."""

import itertools
import math
from bisect import bisect_right
from typing import NamedTuple

from cardgen._core.geometry import Contour, Outline, Point, Transform, flattened

_STEPS_A_SEGMENT = 32
_PIECE = 1.5
"""Points. What is bent is cut into straight pieces no longer than this…"""
_MOST_PIECES = 400
"""…but no side into more."""


class Circle(NamedTuple):
    center: Point
    radius: float
    """Negative where the text runs round the bottom."""
    apex: float
    """How far along the text its highest or lowest point is."""

    def point(self, along: float) -> Point:
        angle, (x, y) = (along - self.apex) / self.radius, self.center
        return x + self.radius * math.sin(angle), y - self.radius * math.cos(angle)


class Trail(NamedTuple):
    """Any path. It runs straight on past its ends."""

    points: tuple[Point, ...]
    distances: tuple[float, ...]

    @classmethod
    def of(cls, contour: Contour) -> "Trail":
        points = flattened(contour, _STEPS_A_SEGMENT) + [contour.start] * contour.closed
        points[1:] = [b for a, b in itertools.pairwise(points) if math.dist(a, b) > 1e-6]
        steps = itertools.starmap(math.dist, itertools.pairwise(points))
        return cls(tuple(points), tuple(itertools.accumulate(steps, initial=0.0)))

    def point(self, along: float) -> Point:
        at = bisect_right(self.distances, along, 1, len(self.points) - 1)
        (x1, y1), (x2, y2) = self.points[at - 1 : at + 1]
        start, end = self.distances[at - 1 : at + 1]
        share = (along - start) / (end - start)
        return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share


Curve = Circle | Trail


class Bend(NamedTuple):
    """How a straight line of text comes to lie on a curve."""

    curve: Curve
    level: Transform
    """Lays the line, still straight, over the bent one. That is where a search finds it."""


def turn_between(curve: Curve, start: float, end: float) -> Transform:
    """Carries what lies between two distances onto the curve, in one piece."""
    middle, reach = (start + end) / 2, max(abs(end - start) / 2, 0.01)
    if isinstance(curve, Circle):
        reach = min(reach, abs(curve.radius))
    (x1, y1), (x2, y2) = curve.point(middle - reach), curve.point(middle + reach)
    angle, (x, y) = math.atan2(y2 - y1, x2 - x1), curve.point(middle)
    cos, sin = math.cos(angle), math.sin(angle)
    return Transform(cos, sin, -sin, cos, x - cos * middle, y - sin * middle)


def bent_point(curve: Curve, point: Point) -> Point:
    # The farther from the line, the longer the stretch that steers it, which rounds corners.
    x, reach = point[0], abs(point[1])
    return turn_between(curve, x - reach, x + reach).apply(point)


def bent_outline(curve: Curve, outline: Outline) -> Outline:
    contours = []
    for contour in outline:
        corners = flattened(contour) + [contour.start] * contour.closed
        points = []
        for (x1, y1), (x2, y2) in itertools.pairwise(corners):
            count = min(_MOST_PIECES, math.ceil(abs(x2 - x1) / _PIECE)) or 1
            shares = (step / count for step in range(1, count + 1))
            points += [(x1 + (x2 - x1) * share, y1 + (y2 - y1) * share) for share in shares]
        segments = tuple((bent_point(curve, point),) for point in points)
        contours.append(Contour(bent_point(curve, contour.start), segments, contour.closed))
    return tuple(contours)
