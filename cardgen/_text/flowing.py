"""Breaking paragraphs into lines that each have their own room: in columns, and round things."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen._text.lines import (
    TOLERANCE,
    Flowed,
    Line,
    LinePlace,
    Setting,
    line_end,
    measured,
)
from cardgen._text.paragraphs import Paragraph, Prose

Stretch = tuple[float, float]
"""From left to right."""
Clearing = Callable[[Stretch, float, float], list[Stretch]]
"""The parts of a stretch that are free all the way from one height down to another."""

_NARROWEST = 2.5
_NARROWEST_SECOND = 5
"""In sizes: the least room for a line, and for more of it on the other side of something."""
_ASCENT, _DESCENT = 0.9, 0.25
"""In sizes. Letters reach out of a line that is set close."""
_STEPS_A_LINE = 8
_LEAST_STEP = 0.5
_NARROWER = 0.5
"""Points. Less than this may be lost to rounding."""


class Area(NamedTuple):
    """Where lines may stand, in points on the card."""

    columns: tuple[Stretch, ...]
    """In reading order."""
    top: float
    depth: float = math.inf
    """How far down a column is filled before the next begins. The last takes all that is left."""
    most_rows: float = math.inf
    """Likewise."""
    clearing: Clearing | None = None
    floor: float = math.inf
    """Where an outline ends. What it has no room for stands below, as wide as its column."""
    share: float = 1.0
    """How much of its room a line is to fill."""


class _Row(NamedTuple):
    """Lines side by side: more than one where text passes something on both sides."""

    top: float
    height: float
    lines: list[Line]
    stretches: list[Stretch]


def flow_lines(prose: Prose, area: Area, scale: float, gap: float, tight: bool) -> Setting:
    """The setting's width is that of its longest line, and its height counts from `area.top`."""
    filler = _Filler(prose, area, scale, gap, tight)
    lines: list[Line] = []
    places: list[LinePlace] = []
    bottom, most_rows, within = area.top, 0, 0
    for column in area.columns:
        rows = list(filler.fill(column))
        for row in rows:
            lines += row.lines
            places += [(left, row.top, right - left) for left, right in row.stretches]
            bottom = max(bottom, row.top + row.height)
            within += len(row.lines) if row.top < area.floor else 0
        most_rows = max(most_rows, len(rows))
    return Setting(
        lines,
        scale,
        max([line[3] for line in lines], default=0) * scale,
        bottom - area.top,
        any(stop in paragraph.ties for paragraph, _, stop, *_ in lines),
        Flowed(places, most_rows, len(lines) - within),
    )


class _Filler:
    """Keeps the place in the text from one column to the next."""

    def __init__(self, prose: Prose, area: Area, scale: float, gap: float, tight: bool) -> None:
        self._prose, self._area, self._scale, self._tight = prose, area, scale, tight
        self._gap = gap * scale
        self._size = prose.setter.style.size * scale
        self._index = self._start = 0

    def fill(self, column: Stretch) -> Iterator[_Row]:
        area, paragraphs = self._area, self._prose.paragraphs
        top, count, is_last = area.top, 0, column is area.columns[-1]
        while self._index < len(paragraphs):
            paragraph = paragraphs[self._index]
            is_blank = paragraph.insert.divides if paragraph.insert else not paragraph.units
            if is_blank and not (count or column is area.columns[0]):
                self._index += 1  # An empty line would push this column down.
                continue
            row = self._next_row(paragraph, column, top)
            end = min(area.top + area.depth, area.floor) + TOLERANCE
            if not is_last and (count >= area.most_rows or row.top + row.height > end):
                return
            yield row
            top, count, self._start = row.top + row.height, count + 1, row.lines[-1][2]
            if self._start == len(paragraph.units):
                top, self._index, self._start = top + self._gap, self._index + 1, 0

    def _next_row(self, paragraph: Paragraph, column: Stretch, top: float) -> _Row:
        """The highest at or below `top`."""
        area = self._area
        step = max(_LEAST_STEP, self._prose.setter.line_height * self._scale / _STEPS_A_LINE)
        row_at = self._insert_at if paragraph.insert else self._row_at
        while area.clearing and (paragraph.units or paragraph.insert) and top < area.floor:
            if row := row_at(paragraph, column, top, area.clearing):
                return row
            top = min(top + step, area.floor)
        line = self._line(paragraph, self._start, column)
        return _Row(top, line[4] * self._scale, [line], [column])

    def _insert_at(
        self, paragraph: Paragraph, column: Stretch, top: float, clearing: Clearing
    ) -> _Row | None:
        """In the widest stretch that is free for all its height, which grows as that narrows."""
        stretch, height = column, 0.0
        while (line := self._line(paragraph, 0, stretch))[4] * self._scale > height:
            height = line[4] * self._scale
            if not (free := clearing(column, top, top + height)):
                return None
            stretch = max(free, key=lambda each: each[1] - each[0])
        least = max(line[3] * self._scale - 2 * TOLERANCE, _NARROWEST * self._size)
        fits = stretch == column or stretch[1] - stretch[0] >= least
        return _Row(top, line[4] * self._scale, [line], [stretch]) if fits else None

    def _row_at(
        self, paragraph: Paragraph, column: Stretch, top: float, clearing: Clearing
    ) -> _Row | None:
        *_, height, baseline = measured(self._prose, paragraph, self._start, self._start + 1)
        while True:
            size = (2 * baseline - height) / (self._prose.setter.font.cap_height or 1)
            above, below = baseline - _ASCENT * size, baseline + _DESCENT * size
            band = min(0, above) * self._scale + top, max(height, below) * self._scale + top
            lines, stretches = self._across(paragraph, column, clearing(column, *band))
            if not lines:
                return None
            # A tall icon further along the line needs a deeper band, which may be narrower.
            tallest = max([line[4:] for line in lines])
            if tallest <= (height, baseline):
                level = [(*line[:4], height, baseline) for line in lines]
                return _Row(top, height * self._scale, level, stretches)
            height, baseline = tallest

    def _across(
        self, paragraph: Paragraph, column: Stretch, free: list[Stretch]
    ) -> tuple[list[Line], list[Stretch]]:
        whole, widest = column[1] - column[0], max([b - a for a, b in free], default=0)
        least = min(widest, _NARROWEST_SECOND * self._size)
        least = max(least, min(whole / 2, _NARROWEST * self._size))
        lines, used, start = [], [], self._start
        usable = [(a, b) for a, b in free if b - a >= least][:: -1 if paragraph.level == 1 else 1]
        for stretch in usable:
            room, line = stretch[1] - stretch[0], self._line(paragraph, start, stretch)
            if line[2] in paragraph.syllables and stretch != usable[-1]:
                # A word that is parted across something cannot be read.
                if (stop := paragraph.word_start(line[2])) <= start:
                    continue
                line = measured(self._prose, paragraph, start, stop)
            # What is too long for the whole column gains nothing by waiting for more room.
            sticks_out = stretch != column and line[3] * self._scale > room + 2 * TOLERANCE
            parts_a_tie = not self._tight and line[2] in paragraph.ties
            if not (sticks_out or (parts_a_tie and room < whole - _NARROWER)):
                lines.append(line)
                used.append(stretch)
                if (start := line[2]) == len(paragraph.units):
                    break
        return lines, used

    def _line(self, paragraph: Paragraph, start: int, stretch: Stretch) -> Line:
        room = ((stretch[1] - stretch[0]) * self._area.share + TOLERANCE) / self._scale
        stop = line_end(self._prose, paragraph, start, room, self._tight)
        return measured(
            self._prose, paragraph, start, stop, (stretch[1] - stretch[0]) / self._scale
        )
