"""Breaking paragraphs into lines, and finding the largest size at which they fit."""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from cardgen._core.geometry import Rect
from cardgen._text.paragraphs import Paragraph, Prose

TOLERANCE = 0.01
SIZE_STEP = 0.25
_RAGGED_SIZES, _RAGGED_SHARE = 2, 0.15
"""A gap at a line's end that is under both is not worth a hyphen."""

Line = tuple[Paragraph, int, int, float, float, float]
"""A paragraph; the units that the line starts at and stops before; its width with the bullet's
indent, its height and its baseline, in points before any shrinking."""
LinePlace = tuple[float, float, float]
"""Where a line's room starts, its top, and the width of that room, in points on the card."""


class Flowed(NamedTuple):
    """Where the lines stand, if they are not simply stacked."""

    places: list[LinePlace]
    rows: int
    """In the fullest column. Lines on both sides of something make one row."""
    spills: int
    """How many have found no room in the outline that they should follow."""


class Setting(NamedTuple):
    """Lines at one scale, with their size on the card."""

    lines: list[Line]
    scale: float
    width: float
    height: float
    breaks_ties: bool = False
    flowed: Flowed | None = None


def set_lines(
    prose: Prose, width: float, scale: float, paragraph_gap: float = 0, tight: bool = False
) -> Setting:
    """`tight` fills each line, also where that parts what is tied.

    For speed, this has `line_end` and `measured` written out in it.
    """
    base, lines, widest, total = prose.setter, [], 0.0, -paragraph_gap
    height, size = base.line_height, base.style.size
    breaks_ties = False
    for paragraph in prose.paragraphs:
        starts, ends, indent = paragraph.starts, paragraph.ends, paragraph.indent
        room, start, count = (width + TOLERANCE) / scale - indent, 0, len(ends)
        total += paragraph_gap
        if paragraph.insert or paragraph.first_indent:
            start = line_end(prose, paragraph, 0, (width + TOLERANCE) / scale, tight)
            lines.append(first := measured(prose, paragraph, 0, start, width / scale))
            widest, total = max(widest, first[3]), total + first[4]
            breaks_ties |= start in paragraph.ties
            if start == count:
                continue
        while True:
            stop = bisect_right(ends, starts[start] + room, start)
            if stop == start < count:
                stop += 1
            if stop in paragraph.reluctant:
                stop = stop if tight else _better_end(paragraph, start, stop, room, base.style.size)
                breaks_ties |= stop in paragraph.ties
            line_width = ends[stop - 1] - starts[start] + indent if count else 0.0
            if not prose.uniform:
                height, size = _tallest(paragraph, start, stop) or (
                    base.line_height,
                    base.style.size,
                )
            baseline = (height + base.font.cap_height * size) / 2
            lines.append((paragraph, start, stop, line_width, height, baseline))
            widest = line_width if line_width > widest else widest
            total, start = total + height, stop
            if stop == count:
                break
    return Setting(lines, scale, widest * scale, total * scale if lines else 0.0, breaks_ties)


def line_end(prose: Prose, paragraph: Paragraph, start: int, room: float, tight: bool) -> int:
    """The unit that a line stops before. `room` is in points before any shrinking."""
    ends, room = paragraph.ends, room - paragraph.indent_at(start)
    stop = min(len(ends), max(start + 1, bisect_right(ends, paragraph.starts[start] + room, start)))
    if stop in paragraph.reluctant and not tight:
        return _better_end(paragraph, start, stop, room, prose.setter.style.size)
    return stop


def measured(
    prose: Prose, paragraph: Paragraph, start: int, stop: int, room: float = math.inf
) -> Line:
    """Only an insert depends on `room`, which is in points before any shrinking."""
    if paragraph.insert:
        width, height = paragraph.insert.extent(max(0, room - paragraph.indent))
        return paragraph, 0, 0, width + paragraph.indent, height, height
    base, indent = prose.setter, paragraph.indent_at(start)
    width = paragraph.ends[stop - 1] - paragraph.starts[start] + indent if stop else 0.0
    tallest = None if prose.uniform else _tallest(paragraph, start, stop)
    height, size = tallest or (base.line_height, base.style.size)
    return paragraph, start, stop, width, height, (height + base.font.cap_height * size) / 2


def hyphens_in(setting: Setting) -> int:
    """Those that hyphenation has added."""
    return sum([line[2] in line[0].syllables for line in setting.lines])


def stacked(setting: Setting, box: Rect, valign: float = 0, gap: float = 0) -> list[LinePlace]:
    """Each line under the one before, with the whole width of `box`."""
    x, top, room, scale = box.x, box.y, box.width, setting.scale
    top += max(0, box.height - setting.height) * valign if valign else 0
    places = []
    for paragraph, _, stop, _, height, _ in setting.lines:
        places.append((x, top, room))
        top += (height + gap if stop == len(paragraph.units) else height) * scale
    return places


def _better_end(paragraph: Paragraph, start: int, stop: int, room: float, size: float) -> int:
    """A word stays whole if the line is nearly full without it, and so does what is tied."""
    word = paragraph.word_start(stop)
    if start < word < stop and word not in paragraph.ties:
        spare = room - (paragraph.ends[word - 1] - paragraph.starts[start])
        return word if spare < min(_RAGGED_SIZES * size, room * _RAGGED_SHARE) else stop
    return _before_tie(paragraph, start, stop, room) if stop in paragraph.ties else stop


def _before_tie(paragraph: Paragraph, start: int, stop: int, room: float) -> int:
    """Where to end the line so that what is tied goes whole to the next, if it fits there."""
    first, last = stop, stop
    while first in paragraph.ties:
        first -= 1
    while last + 1 in paragraph.ties:
        last += 1
    fits = first > start and paragraph.ends[last] - paragraph.starts[first] <= room
    return first if fits else stop


def _tallest(paragraph: Paragraph, start: int, stop: int) -> tuple[float, float] | None:
    pens = {fragment.pen for unit in paragraph.units[start:stop] for fragment in unit.fragments}
    if not pens:
        return None
    height = max([max(pen.setter.line_height, pen.icon.height if pen.icon else 0) for pen in pens])
    return height, max([pen.setter.line_size for pen in pens])


def largest_fitting(most: float, least: float, step: float, fits: Callable[[float], bool]) -> float:
    """The largest of most, most - step, … that fits; `least` if none does."""
    if least >= most or fits(most):
        return most
    too_big, small_enough = 0, math.ceil((most - least) / step)
    while small_enough - too_big > 1:
        middle = (too_big + small_enough) // 2
        if fits(most - middle * step):
            small_enough = middle
        else:
            too_big = middle
    return max(least, most - small_enough * step)


def balanced(prose: Prose, setting: Setting, paragraph_gap: float) -> Setting:
    """The same number of lines, as even in length as they can be."""
    too_narrow, best = 0.0, setting
    while best.width - too_narrow > 1 and len(best.lines) > len(prose.paragraphs):
        width = (too_narrow + best.width) / 2
        trial = set_lines(prose, width, setting.scale, paragraph_gap, setting.breaks_ties)
        same_shape = len(trial.lines) == len(best.lines) and trial.height <= best.height + TOLERANCE
        if (
            same_shape
            and trial.width <= width + TOLERANCE
            and trial.breaks_ties <= best.breaks_ties
            and hyphens_in(trial) <= hyphens_in(best)
        ):
            best = trial
        else:
            too_narrow = width
    return best
