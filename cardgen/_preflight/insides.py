"""What lies inside an outline, and how near to its edge. Plain geometry."""

import itertools
import math
from functools import lru_cache

from cardgen._core.geometry import Outline, Point, Rect, flattened, outline_bounds


@lru_cache(maxsize=1024)
def edges_of(outline: Outline) -> list[tuple[Point, Point, bool]]:
    """Each straight piece, and whether it is drawn: filling closes an open contour unseen."""
    edges = []
    for contour in outline:
        points = flattened(contour)
        edges += [(a, b, True) for a, b in itertools.pairwise(points)]
        edges.append((points[-1], points[0], contour.closed))
    return edges


def is_inside(outline: Outline, point: Point) -> bool:
    x, y = point
    winding = 0
    for (x1, y1), (x2, y2), _ in edges_of(outline):
        if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            winding += 1 if y2 > y1 else -1
    return winding != 0


def distance_to(outline: Outline, point: Point) -> float:
    nearest = math.inf
    for (x1, y1), (x2, y2), drawn in edges_of(outline):
        dx, dy = x2 - x1, y2 - y1
        if drawn and (dx or dy):
            along = max(
                0, min(1, ((point[0] - x1) * dx + (point[1] - y1) * dy) / (dx * dx + dy * dy))
            )
            nearest = min(nearest, math.dist(point, (x1 + along * dx, y1 + along * dy)))
    return nearest


def core_of(outline: Outline) -> Rect | None:
    """A rectangle that lies wholly inside the outline, if it is convex."""
    if len(outline) != 1:
        return None
    sides = [(b[0] - a[0], b[1] - a[1]) for a, b, _ in edges_of(outline) if math.dist(a, b) > 1e-6]
    turns = [a[0] * b[1] - a[1] * b[0] for a, b in zip(sides, sides[1:] + sides[:1], strict=True)]
    if not turns or (min(turns) < -1e-6 and max(turns) > 1e-6):
        return None
    bounds = outline_bounds(outline)
    for share in (0.001, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3):
        core = bounds.grown(-share * min(bounds.width, bounds.height))
        if all(is_inside(outline, corner) for corner in core.corners):
            return core
    return None


def edge_crosses(outline: Outline, area: Rect) -> bool:
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    for (x1, y1), (x2, y2), _ in edges_of(outline):
        if (y1 < top and y2 < top) or (y1 > bottom and y2 > bottom):
            continue
        if (x1 < left and x2 < left) or (x1 > right and x2 > right):
            continue
        sides = [(x - x1) * (y2 - y1) - (y - y1) * (x2 - x1) for x, y in area.corners]
        if min(sides) <= 0 <= max(sides):
            return True
    return False


@lru_cache(maxsize=1024)
def clear_of_edges(outline: Outline) -> Rect | None:
    """A rectangle inside it, if there is an evident one."""
    core = core_of(outline)
    return core if core and not edge_crosses(outline, core) else None
