"""Rows and columns."""

import math
from operator import attrgetter
from typing import NamedTuple

from cardgen._core.geometry import Rect
from cardgen._layout.block import block_of
from cardgen._layout.context import Extent, Inherited
from cardgen._layout.direction import starts_on_the_right
from cardgen._layout.distribute import Claim, into_lines, offsets, share_out
from cardgen._layout.measure import Measure
from cardgen._layout.sizing import clamped, given
from cardgen._template.elements import Element

_ALIGNED = {"start": 0.0, "stretch": 0.0, "baseline": 0.0, "center": 0.5, "end": 1.0}
_UNMEASURED = Extent(0, 0)
_LEAST, _NATURAL = attrgetter("least"), attrgetter("natural")


class Arrangement(NamedTuple):
    boxes: dict[int, Rect]
    """By the child's place among the element's children."""
    extra_width: float
    extra_height: float


class Flex:
    """One row or column, inside its padded box."""

    def __init__(self, element: Element, inherited: Inherited, box: Rect, measurer: Measure):
        self.element = element
        self.inherited = inherited
        self.box = box
        self.measurer = measurer
        self.is_row = block_of(element).flow == "across"
        self.wraps = element.attrs.get("wrap", False)
        self.align = element.attrs.get("align", "stretch")
        self.justify = element.attrs.get("justify", "start")
        self.main, self.cross = ("width", "height") if self.is_row else ("height", "width")
        self.main_room, self.cross_room = box[2:] if self.is_row else (box.height, box.width)
        self.fills_across = self.align == "stretch" and not self.wraps
        """Then the children need no measuring across."""
        self.gap = given(element, "gap", self.main_room) or 0.0
        self.places, self.children = measurer.in_flow[element]

    def content_widths(self) -> Extent:
        spans = [self._widths(child) for child in self.children]
        if not self.is_row:
            return _largest(spans)
        total = self._in_sequence(spans)
        return Extent(_largest(spans).least, total.natural) if self.wraps else total

    def content_heights(self) -> Extent:
        if not self.is_row:
            return self._in_sequence([self._column_heights(child) for child in self.children])
        return self._in_sequence([_largest(self._across(line)[1]) for line in self._lines()])

    def arrange(self) -> Arrangement:
        boxes, across, extra_main = {}, 0.0, 0.0
        for line in self._lines():
            sizes = list(line.values())
            if self.fills_across:
                drops, spans = [0.0] * len(line), [_UNMEASURED] * len(line)
            else:
                drops, spans = self._across(line)
            thickness = _largest(spans).natural if self.wraps else self.cross_room
            starts = offsets(sizes, self.main_room, self.gap, self.justify)
            for index, size, start, drop, span in zip(
                line, sizes, starts, drops, spans, strict=True
            ):
                child, room = self.children[index], max(0, thickness - drop)
                depth = self._cross_size(child, span.natural - drop, room)
                offset = across + drop + max(0, thickness - depth) * _ALIGNED[self.align]
                boxes[self.places[index]] = self._box(start, offset, size, depth)
            extra_main = max(extra_main, sum(sizes) + self._gaps(sizes) - self.main_room)
            across += thickness + self.gap
        edge = "bottom" if self.is_row else "right"
        extra_cross = max(
            (getattr(b, edge) - getattr(self.box, edge) for b in boxes.values()), default=0
        )
        extras = (extra_main, extra_cross) if self.is_row else (extra_cross, extra_main)
        if starts_on_the_right(self.element, "ltr"):
            mirror = self.box.x + self.box.right
            boxes = {place: box._replace(x=mirror - box.right) for place, box in boxes.items()}
        return Arrangement(boxes, *extras)

    def _across(self, line: dict[int, float]) -> tuple[list[float], list[Extent]]:
        """How far each child drops to the common baseline, and how far across it then reaches."""
        spans = [self._cross_span(index, size) for index, size in line.items()]
        if not (self.is_row and self.align == "baseline" and line):
            return [0.0] * len(spans), spans
        baselines = [
            self.measurer.baseline(
                self.children[index], self.inherited, self.box, Rect(0, 0, size, span.natural)
            )
            for (index, size), span in zip(line.items(), spans, strict=True)
        ]
        lowest = max(baselines)
        drops = [lowest - baseline for baseline in baselines]
        return drops, [
            Extent(s.least + d, s.natural + d) for s, d in zip(spans, drops, strict=True)
        ]

    def _lines(self) -> list[dict[int, float]]:
        """For each line, its children's sizes along the main axis."""
        claims = self._claims_at_ease() or [self._claim(child) for child in self.children]
        everything = [range(len(claims))]
        lines = []
        for line in into_lines(claims, self.main_room, self.gap) if self.wraps else everything:
            own = claims[line.start : line.stop]
            lines.append(
                dict(zip(line, share_out(own, self.main_room - self._gaps(own)), strict=True))
            )
        return lines

    def _claims_at_ease(self) -> list[Claim] | None:
        """If a column has room for all its children, it need not know how small they could be."""
        if self.is_row or not self.fills_across:
            return None
        claims, room = [], self.cross_room
        for child in self.children:
            if (grow := child.attrs.get("grow", 0)) and block_of(child).grows_from_nothing:
                return None
            width = self._cross_size(child, 0, room)
            height = self.measurer.height_at_ease(child, self.inherited, self.box, width)
            most = clamped(child, "height", math.inf, self.main_room)
            claims.append(Claim(height, height, most, grow))
        has_room = sum(map(_NATURAL, claims)) <= self.main_room - self._gaps(claims)
        return claims if has_room else None

    def _claim(self, child: Element) -> Claim:
        least, natural = self._widths(child) if self.is_row else self._column_heights(child)
        grow = child.attrs.get("grow", 0)
        if grow and (self.is_row or block_of(child).grows_from_nothing):
            natural = least  # Growers start from nothing, so that equal shares come out equal.
        return Claim(least, natural, clamped(child, self.main, math.inf, self.main_room), grow)

    def _widths(self, child: Element) -> Extent:
        return self.measurer.widths(child, self.inherited, self.box)

    def _column_heights(self, child: Element) -> Extent:
        natural = (_UNMEASURED if self.fills_across else self._widths(child)).natural
        room = min(natural, self.cross_room) if self.wraps else self.cross_room
        width = self._cross_size(child, natural, room)
        return self.measurer.heights(child, self.inherited, self.box, width)

    def _cross_span(self, index: int, main_size: float) -> Extent:
        child = self.children[index]
        if self.is_row:
            return self.measurer.heights(child, self.inherited, self.box, main_size)
        return Extent(*(min(size, self.cross_room) for size in self._widths(child)))

    def _cross_size(self, child: Element, natural: float, room: float) -> float:
        size = given(child, self.cross, self.cross_room)
        if size is None:
            size = room if self.align == "stretch" else min(natural, room)
        return clamped(child, self.cross, size, self.cross_room)

    def _box(self, along: float, across: float, size: float, depth: float) -> Rect:
        if self.is_row:
            return Rect(self.box.x + along, self.box.y + across, size, depth)
        return Rect(self.box.x + across, self.box.y + along, depth, size)

    def _gaps(self, things: list[float] | list[Claim] | list[Extent]) -> float:
        return self.gap * max(0, len(things) - 1)

    def _in_sequence(self, spans: list[Extent]) -> Extent:
        gaps = self._gaps(spans)
        return Extent(sum(map(_LEAST, spans)) + gaps, sum(map(_NATURAL, spans)) + gaps)


def _largest(spans: list[Extent]) -> Extent:
    return Extent(*map(max, zip(Extent(0, 0), *spans, strict=True))) if spans else Extent(0, 0)
