"""Where the letters of a frame lie, worked out apart from the code that flows them."""

import math
from itertools import pairwise

from cardgen._core.geometry import Transform, flattened
from cardgen._core.units import MM
from cardgen._layout.frame import Group, Shape, TextBlock
from cardgen._layout.glyph_runs import glyph_outlines

WORDS = "we go on to do so as it is up by an old inn and far off " * 8


def placed(items, kind, outer=None):
    outer = outer or Transform()
    for item in items:
        if isinstance(item, Group):
            yield from placed(item.items, kind, (item.transform or Transform()).then(outer))
        elif isinstance(item, kind):
            yield item, outer


def in_mm(outline, place):
    return [[(x / MM, y / MM) for x, y in map(place.apply, flattened(c, 12))] for c in outline]


def ink(frame, index=0):
    """Points on the letters of a text, in millimetres on the card."""
    block, place = list(placed(frame.items, TextBlock))[index]
    ends = (s[-1] for contour in glyph_outlines(block) for s in contour.segments)
    return [(x / MM, y / MM) for x, y in map(place.apply, ends)]


def filled_shapes(frame):
    return [in_mm(s.outline, place)[0] for s, place in placed(frame.items, Shape) if s.fill]


def distance(point, corners):
    """From a polygon's edge; negative inside it."""
    (x, y), least, inside = point, math.inf, False
    for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]]):
        dx, dy = x2 - x1, y2 - y1
        along = min(1, max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1)))
        least = min(least, math.hypot(x - x1 - along * dx, y - y1 - along * dy))
        inside ^= (y1 > y) != (y2 > y) and x < x1 + dx * (y - y1) / dy
    return -least if inside else least


def gap(points, corners):
    xs, ys = zip(*corners, strict=True)
    left, top, right, bottom = min(xs) - 4, min(ys) - 4, max(xs) + 4, max(ys) + 4
    near = [(x, y) for x, y in points if left < x < right and top < y < bottom]
    return min([distance(point, corners) for point in near], default=4)


def spans(block):
    """Each run's left, right and baseline, in millimetres."""
    return [(run.x / MM, (run.x + run.width) / MM, run.y / MM) for run in block.runs]
