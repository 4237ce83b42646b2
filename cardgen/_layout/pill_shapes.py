"""The pills behind the words of one line."""

from collections.abc import Iterator
from itertools import groupby

from cardgen._core.geometry import Rect, rounded_rect
from cardgen._core.source import Location
from cardgen._layout.frame import Shape, Stroke
from cardgen._text.fragments import Fragment
from cardgen._text.pills import is_pill_end
from cardgen._text.style import Pill

_HEIGHT = 1.14
"""In sizes: enough for tails and accents, and a little less than a line."""


def pill_boxes(
    fragments: list[Fragment], x: float, y: float, scale: float, extra_space: float
) -> Iterator[tuple[Pill, Rect]]:
    """Each is centred on the capitals that stand on the baseline `y`."""
    for pill, group in groupby(fragments, lambda fragment: fragment.pen.setter.style.pill):
        edges = []
        for fragment in group:
            start, x = x, x + fragment.width * scale + extra_space * fragment.is_space
            # Where a line breaks inside a pill, it has no end of its own to take that room.
            reach = pill.padding * scale / 2 if pill and not is_pill_end(fragment) else 0
            edges += [] if fragment.is_space else [start - reach, x + reach]
        if pill and edges:
            middle = fragment.pen.setter.font.cap_height / 2
            height = pill.size * _HEIGHT * scale
            top = y - (pill.rise + pill.size * middle) * scale - height / 2
            yield pill, Rect(min(edges), top, max(edges) - min(edges), height)


def pill_shape(pill: Pill, box: Rect, scale: float, role: str, origin: Location) -> Shape:
    edge = pill.stroke and Stroke(pill.stroke, pill.stroke_width * scale)
    outline = rounded_rect(box, (pill.radius * scale,) * 4)
    role = role if role == "decoration" else "background"
    return Shape(outline, box, pill.fill, edge, role, origin)
