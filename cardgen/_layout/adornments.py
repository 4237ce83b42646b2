"""What some lines have besides letters and icons: pills, bars, fills, rules and tables."""

from collections.abc import Iterator
from itertools import groupby

from cardgen._core.geometry import Rect, polygon, rounded_rect
from cardgen._core.source import Location
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.frame import GlyphRun, Item, Shape, Stroke
from cardgen._layout.inserts import DrawnInsert
from cardgen._layout.lettering import BAR_THICKNESS, spread_fills
from cardgen._text.fragments import Fragment
from cardgen._text.paragraph_parts import Insert
from cardgen._text.pills import is_pill_end
from cardgen._text.style import Pill

_HEIGHT = 1.14
"""Of a pill, in sizes: enough for tails and accents, and a little less than a line."""


class Adornments:
    """Made only for a text that has some, so that plain text pays nothing for them."""

    def __init__(self, scale: float) -> None:
        self.inserts: list[tuple[Insert, Rect]] = []
        self._scale = scale
        self._pills: list[tuple[Pill, Rect]] = []
        self._icon_bars: list[tuple[Rect, Stroke]] = []

    def adorned(
        self, runs: list[GlyphRun], fragments: list[Fragment], x: float, y: float, extra: float
    ) -> list[GlyphRun]:
        """The runs just made of one line's fragments, with `extra` added to each space."""
        scale, made, kept, paints = self._scale, iter(runs), [], []
        self._pills += _pill_boxes(fragments, x, y, scale, extra)
        for pen, group in groupby(fragments, lambda fragment: fragment.pen):
            own, style = list(group), pen.setter.style
            width = sum(each.width * scale + extra * each.is_space for each in own)
            if pen.icon:
                stroke = Stroke(style.color, style.size * scale * BAR_THICKNESS)
                levels = (y + (depth * style.size - style.rise) * scale for depth in style.bars)
                self._icon_bars += [(Rect(x, level, width, 0), stroke) for level in levels]
            elif (run := next(made)) and not is_pill_end(own[0]):
                run.bars = style.bars
                kept.append(run)
                paints.append(style.fill)
            x += width
        if any(paints):
            spread_fills(kept, paints)
        return kept

    def around(
        self, items: list[Item], role: str, origin: Location, context: LayoutContext
    ) -> Placed:
        """Pills and inserts lie under the text's own items, and a bar passes over an icon."""
        scale = self._scale
        placed = Placed([_pill_shape(*pill, scale, role, origin) for pill in self._pills], [])
        for insert, box in self.inserts:
            assert isinstance(insert, DrawnInsert)
            placed.add(insert.place(box, scale, role, context))
        placed.items += items
        for box, stroke in self._icon_bars:
            line = polygon(box.corners[:2], closed=False)
            placed.items.append(Shape(line, box, None, stroke, role, origin))
        return placed


def _pill_boxes(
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


def _pill_shape(pill: Pill, box: Rect, scale: float, role: str, origin: Location) -> Shape:
    edge = pill.stroke and Stroke(pill.stroke, pill.stroke_width * scale)
    outline = rounded_rect(box, (pill.radius * scale,) * 4)
    role = role if role == "decoration" else "background"
    return Shape(outline, box, pill.fill, edge, role, origin)
