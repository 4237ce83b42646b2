"""Rows and columns."""

import math
from collections.abc import Sequence, Sized
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from cardgen._core.geometry import Rect
from cardgen._layout.block import block_of
from cardgen._layout.context import Extent, Inherited
from cardgen._layout.direction import starts_on_the_right
from cardgen._layout.distribute import Claim, into_lines, offsets, share_out
from cardgen._layout.measure import Gauge, Measure
from cardgen._layout.overflow import SLACK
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

    @property
    def is_overfull(self) -> bool:
        return self.extra_width > SLACK or self.extra_height > SLACK


class _Line(NamedTuple):
    first: int
    sizes: tuple[float, ...]
    """Of its children, along the main axis."""


class _Across(NamedTuple):
    """How far each child of a line drops to the common baseline, and how far it then reaches."""

    drops: tuple[float, ...]
    spans: tuple[Extent, ...]


def flex_of(
    element: Element, inherited: Inherited, box: Rect, measure: Measure
) -> tuple["Flex", list[Element]]:
    """With the children that it lines up."""
    line_up, children = measure.in_flow[element]
    if (flex := measure.flexes.get(key := (line_up, inherited, box))) is None:
        flex = measure.flexes[key] = Flex(element, inherited, box, measure)
    return flex, children


class Flex:
    """A row or column inside its padded box, on every card where it has the same start tags.

    Its children's content differs from card to card, but often measures the same.
    """

    def __init__(self, element: Element, inherited: Inherited, box: Rect, measure: Measure):
        self.inherited = inherited
        self.box = box
        self.measure = measure
        self.is_row = block_of(element).flow == "across"
        self.wraps = element.attrs.get("wrap", False)
        self.align = element.attrs.get("align", "stretch")
        self.justify = element.attrs.get("justify", "start")
        self.main, self.cross = ("width", "height") if self.is_row else ("height", "width")
        self.main_room, self.cross_room = box[2:] if self.is_row else (box.height, box.width)
        self.fills_across = self.align == "stretch" and not self.wraps
        """Then the children need no measuring across."""
        self.gap = given(element, "gap", self.main_room) or 0.0
        line_up, self._models = measure.in_flow[element]
        self._places = [place for place, start in enumerate(line_up[1:]) if start]
        self._all_gaps = self._gaps(self._models)
        self._may_be_at_ease = (
            not self.is_row and self.fills_across and not any(map(self._starts_empty, self._models))
        )
        self._lines_at_ease: dict[tuple[float, ...], tuple[_Line, ...] | None] = {}
        self._lines_for: dict[tuple[Extent, ...], tuple[_Line, ...]] = {}
        self._arrangements: dict[tuple[object, ...], Arrangement] = {}

    def content_widths(self, children: list[Element]) -> Extent:
        spans = list(map(Gauge.extent, self._width_gauges, children))
        if not self.is_row:
            return _largest(spans)
        total = self._in_sequence(spans)
        return Extent(_largest(spans).least, total.natural) if self.wraps else total

    def content_heights(self, children: list[Element]) -> Extent:
        if not self.is_row:
            return self._in_sequence(self._column_heights(children))
        lines = self._lines(children)
        return self._in_sequence([_largest(self._across(line, children).spans) for line in lines])

    def arrange(self, element: Element, children: list[Element]) -> Arrangement:
        lines = self._lines(children)
        acrosses = [] if self.fills_across else [self._across(line, children) for line in lines]
        if (arrangement := self._arrangements.get(key := (lines, *acrosses))) is None:
            arrangement = self._arrangements[key] = self._arranged(lines, acrosses)
        if "direction" in element.attrs and starts_on_the_right(element, "ltr"):
            mirror = self.box.x + self.box.right
            boxes = {at: box._replace(x=mirror - box.right) for at, box in arrangement[0].items()}
            return arrangement._replace(boxes=boxes)
        return arrangement

    def _arranged(self, lines: tuple[_Line, ...], acrosses: list[_Across]) -> Arrangement:
        boxes, across, extra_main = {}, 0.0, 0.0
        for number, (first, sizes) in enumerate(lines):
            unmeasured = (0.0,) * len(sizes), (_UNMEASURED,) * len(sizes)
            drops, spans = acrosses[number] if acrosses else unmeasured
            thickness = _largest(spans).natural if self.wraps else self.cross_room
            starts = offsets(sizes, self.main_room, self.gap, self.justify)
            for index, (size, start, drop, span) in enumerate(
                zip(sizes, starts, drops, spans, strict=True), first
            ):
                child, room = self._models[index], max(0, thickness - drop)
                depth = self._cross_size(child, span.natural - drop, room)
                offset = across + drop + max(0, thickness - depth) * _ALIGNED[self.align]
                boxes[self._places[index]] = self._box(start, offset, size, depth)
            extra_main = max(extra_main, sum(sizes) + self._gaps(sizes) - self.main_room)
            across += thickness + self.gap
        edge = "bottom" if self.is_row else "right"
        extra_cross = max(
            (getattr(b, edge) - getattr(self.box, edge) for b in boxes.values()), default=0
        )
        extras = (extra_main, extra_cross) if self.is_row else (extra_cross, extra_main)
        return Arrangement(boxes, *extras)

    def _across(self, line: _Line, children: list[Element]) -> _Across:
        first, sizes = line
        own = children[first : first + len(sizes)]
        spans = tuple(map(self._cross_span, own, sizes))
        if not (self.is_row and self.align == "baseline" and own):
            return _Across((0.0,) * len(spans), spans)
        baselines = [
            self.measure.baseline(child, self.inherited, self.box, Rect(0, 0, size, span.natural))
            for child, size, span in zip(own, sizes, spans, strict=True)
        ]
        lowest = max(baselines)
        drops = tuple([lowest - baseline for baseline in baselines])
        reaches = [Extent(s.least + d, s.natural + d) for s, d in zip(spans, drops, strict=True)]
        return _Across(drops, tuple(reaches))

    def _lines(self, children: list[Element]) -> tuple[_Line, ...]:
        if self._may_be_at_ease and (lines := self._at_ease(children)):
            return lines
        if self.is_row:
            spans = tuple(map(Gauge.extent, self._width_gauges, children))
        else:
            spans = tuple(self._column_heights(children))
        if (lines := self._lines_for.get(spans)) is None:
            lines = self._lines_for[spans] = self._shared_out(spans)
        return lines

    def _at_ease(self, children: list[Element]) -> tuple[_Line, ...] | None:
        """If a column has room for all its children, it need not know how small they could be."""
        heights = tuple(map(Gauge.at_ease, self._height_gauges, children))
        if heights not in self._lines_at_ease:
            has_room = sum(heights) <= self.main_room - self._all_gaps
            spans = list(map(Extent, heights, heights))
            self._lines_at_ease[heights] = self._shared_out(spans) if has_room else None
        return self._lines_at_ease[heights]

    def _shared_out(self, spans: Sequence[Extent]) -> tuple[_Line, ...]:
        claims = [
            Claim(least, least if starts_empty else natural, most, grow)
            for (least, natural), (starts_empty, most, grow) in zip(spans, self._terms, strict=True)
        ]
        everything = [range(len(claims))]
        lines = []
        for line in into_lines(claims, self.main_room, self.gap) if self.wraps else everything:
            own = claims[line.start : line.stop]
            lines.append(_Line(line.start, tuple(share_out(own, self.main_room - self._gaps(own)))))
        return tuple(lines)

    @cached_property
    def _terms(self) -> list[tuple[bool, float, float]]:
        """For each child: whether it starts empty, the most that it takes, and its `grow`."""
        return [
            (
                self._starts_empty(child),
                clamped(child, self.main, math.inf, self.main_room),
                child.attrs.get("grow", 0),
            )
            for child in self._models
        ]

    def _starts_empty(self, child: Element) -> bool:
        """Growers start from nothing, so that equal shares come out equal."""
        return bool(child.attrs.get("grow")) and (self.is_row or block_of(child).grows_from_nothing)

    @cached_property
    def _width_gauges(self) -> list[Gauge]:
        return [self.measure.gauge(each, self.inherited, self.box, None) for each in self._models]

    @cached_property
    def _height_gauges(self) -> list[Gauge]:
        """In a column whose children fill its width."""
        return [self._height_gauge(child, 0) for child in self._models]

    def _height_gauge(self, child: Element, natural: float) -> Gauge:
        room = min(natural, self.cross_room) if self.wraps else self.cross_room
        width = self._cross_size(child, natural, room)
        return self.measure.gauge(child, self.inherited, self.box, width)

    def _column_heights(self, children: list[Element]) -> list[Extent]:
        if self.fills_across:
            return list(map(Gauge.extent, self._height_gauges, children))
        return [
            self._height_gauge(child, gauge.extent(child).natural).extent(child)
            for child, gauge in zip(children, self._width_gauges, strict=True)
        ]

    def _cross_span(self, child: Element, main_size: float) -> Extent:
        if self.is_row:
            return self.measure.heights(child, self.inherited, self.box, main_size)
        least, natural = self.measure.widths(child, self.inherited, self.box)
        return Extent(min(least, self.cross_room), min(natural, self.cross_room))

    def _cross_size(self, child: Element, natural: float, room: float) -> float:
        size = given(child, self.cross, self.cross_room)
        if size is None:
            size = room if self.align == "stretch" else min(natural, room)
        return clamped(child, self.cross, size, self.cross_room)

    def _box(self, along: float, across: float, size: float, depth: float) -> Rect:
        if self.is_row:
            return Rect(self.box.x + along, self.box.y + across, size, depth)
        return Rect(self.box.x + across, self.box.y + along, depth, size)

    def _gaps(self, things: Sized) -> float:
        return self.gap * max(0, len(things) - 1)

    def _in_sequence(self, spans: list[Extent]) -> Extent:
        gaps = self._gaps(spans)
        return Extent(sum(map(_LEAST, spans)) + gaps, sum(map(_NATURAL, spans)) + gaps)


def _largest(spans: Sequence[Extent]) -> Extent:
    return Extent(max([0, *map(_LEAST, spans)]), max([0, *map(_NATURAL, spans)]))
