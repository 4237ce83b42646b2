"""Is every letter well inside the cut?"""

import math
from functools import lru_cache

from cardgen._core.cut_shapes import corners_of, cut_outline
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect, bounds_of
from cardgen._core.units import MM, in_mm
from cardgen._core.wording import Worded, excerpt
from cardgen._model.game import CardFormat
from cardgen._preflight.ink import InkedText

_SLACK = 0.1 * MM
_Side = tuple[float, float, float]
"""A point's depth inside it is a * x + b * y + c."""


def near_the_cut(text: InkedText, trim: Rect, form: CardFormat) -> Problem | None:
    least = form.safe - _SLACK
    if form.shape == "rectangle" and -trim.overhang(text.area) >= least:
        return None
    sides = _near(_sides(form.shape, trim), text.area, least)
    room, subject = math.inf, excerpt(text.block.text, 30)
    for word in text.clusters(lambda area: bool(_near(sides, area, least))):
        near_word = _near(sides, bounds_of(at for a in word.areas for at in a.corners[::2]), least)
        for mark, area in zip(word.marks, word.areas, strict=True):
            if near := _near(near_word, area, min(room, least)):
                points = filter(text.layer.shows, text.around(mark))
                depth = min((_depth(near, point) for point in points), default=math.inf)
                # An icon that is cut is left to the check on artwork.
                if depth < room and (word.run or depth > -3 * _SLACK):
                    room = depth if word.run else max(0, depth)
                    subject = (
                        excerpt(text.block.text, 30) if word.run else f"the icon '{word.text}'"
                    )
    if room >= least:
        return None
    if room < -_SLACK:
        hint = "Move it inward." + Worded(' If that is the design, mark it role="decoration".')
        return Problem("text-off-card", f"{subject} runs off the card", hint, text.block.origin)
    message = f"{subject} is {in_mm(max(0, room), 1)} mm from the cut, outside the safe zone"
    hint = f"Keep text {in_mm(form.safe, 1)} mm from every edge, as cutting drifts."
    return Problem("outside-safe-zone", message, hint, text.block.origin)


@lru_cache(maxsize=32)
def _sides(shape: str, trim: Rect) -> list[_Side]:
    corners, sides = corners_of(cut_outline(shape, trim)), []
    for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True):
        length = math.hypot(x2 - x1, y2 - y1)
        a, b = (y1 - y2) / length, (x2 - x1) / length
        sides.append((a, b, -a * x1 - b * y1))
    return sides


def _near(sides: list[_Side], area: Rect, within: float) -> list[_Side]:
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    return [
        (a, b, c)
        for a, b, c in sides
        if a * (left if a > 0 else right) + b * (top if b > 0 else bottom) + c < within
    ]


def _depth(sides: list[_Side], point: Point) -> float:
    return min([a * point[0] + b * point[1] + c for a, b, c in sides])
