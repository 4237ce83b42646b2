"""The outlines that round, hexagonal and rectangular pieces are cut along."""

import math
from collections.abc import Callable
from functools import partial

from cardgen._core.geometry import Outline, Point, Rect, ellipse, flattened, polygon, rounded_rect
from cardgen._core.units import MM

_CURVE_STEPS = 48
_CARD_CORNER = 3 * MM


def cut_outline(shape: str, box: Rect, outset: float = 0) -> Outline:
    """The piece that fills `box`, with every edge moved out by `outset`."""
    if shape == "round":
        return ellipse(box.grown(outset))
    if shape == "hex":
        return polygon(_outset(_hexagon(box), outset))
    return polygon(box.grown(outset).corners)


def finished_outline(kind: str, shape: str, box: Rect) -> Outline:
    """As the piece lies on the table, where a card has rounded corners."""
    is_rounded = (kind, shape) == ("card", "rectangle")
    return rounded_rect(box, (_CARD_CORNER,) * 4) if is_rounded else cut_outline(shape, box)


def corners_of(outline: Outline) -> list[Point]:
    """Clockwise, with curves as many short sides."""
    points = flattened(outline[0], _CURVE_STEPS)
    return [point for point, following in _sides(points) if math.dist(point, following) > 1e-6]


def clearance(corners: list[Point], point: Point) -> float:
    """How far inside a convex piece the point lies; negative if it is outside."""
    return min(_depth(start, end, point) for start, end in _sides(corners))


def part_within(corners: list[Point], window: Rect) -> list[Point]:
    """The corners of what is left of a convex piece when it is cut down to `window`."""
    for start, end in _sides(list(window.corners)):
        corners = part_on_one_side(corners, partial(_depth, start, end))
    return corners


def part_on_one_side(corners: list[Point], depth: Callable[[Point], float]) -> list[Point]:
    """What one straight cut leaves of a convex piece. `depth` is negative beyond the cut."""
    kept = []
    for a, b in _sides(corners):
        here, there = depth(a), depth(b)
        if here >= 0:
            kept.append(a)
        if here * there < 0:
            share = here / (here - there)
            kept.append((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))
    return kept


def _hexagon(box: Rect) -> list[Point]:
    if box.height > box.width:
        shares = [(0.5, 0.0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
    else:
        shares = [(0.25, 0.0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
    return [(box.x + x * box.width, box.y + y * box.height) for x, y in shares]


def _outset(corners: list[Point], distance: float) -> list[Point]:
    normals = [_outward(start, end) for start, end in _sides(corners)]
    moved = []
    for index, (x, y) in enumerate(corners):
        (ax, ay), (bx, by) = normals[index - 1], normals[index]
        mitre = distance / (1 + ax * bx + ay * by)
        moved.append((x + (ax + bx) * mitre, y + (ay + by) * mitre))
    return moved


def _sides(corners: list[Point]) -> list[tuple[Point, Point]]:
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def _outward(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def _depth(start: Point, end: Point, point: Point) -> float:
    x, y = _outward(start, end)
    return (start[0] - point[0]) * x + (start[1] - point[1]) * y
