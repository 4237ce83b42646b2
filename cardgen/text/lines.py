"""Breaking paragraphs into lines, and finding the largest size at which they fit."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.text.paragraphs import Paragraph, Prose
from cardgen.text.pieces import InlineIcon, Unit

TOLERANCE = 0.01
SIZE_STEP = 0.25


@dataclass(slots=True)
class Line:
    """Measures are points before any shrinking."""

    units: list[Unit]
    paragraph: Paragraph
    width: float
    """With the bullet's indent."""
    first: bool
    last: bool
    height: float = 0.0
    baseline: float = 0.0


class Setting(NamedTuple):
    """Lines at one scale, with their size on the card."""

    lines: list[Line]
    scale: float
    width: float
    height: float


def set_lines(prose: Prose, width: float, scale: float, paragraph_gap: float = 0) -> Setting:
    room = (width + TOLERANCE) / scale
    lines = [line for paragraph in prose.paragraphs for line in _wrap(paragraph, room)]
    base = prose.setter
    for line in lines:
        line.height, size = (base.line_height, base.style.size)
        if not prose.uniform:
            line.height, size = _tallest(line) or (line.height, size)
        line.baseline = (line.height + base.font.cap_height * size) / 2
    gaps = paragraph_gap * max(0, len(prose.paragraphs) - 1)
    widest = max([line.width for line in lines], default=0)
    return Setting(lines, scale, widest * scale, (sum([ln.height for ln in lines]) + gaps) * scale)


def _wrap(paragraph: Paragraph, room: float) -> list[Line]:
    indent = paragraph.bullet.advance if paragraph.bullet else 0.0
    units, lines = paragraph.units, []
    start, x, width = 0, indent, 0.0
    for index, unit in enumerate(units):
        needs = unit.width + unit.hyphen.width if unit.hyphen else unit.width
        if x + needs > room and index > start:
            lines.append(Line(units[start:index], paragraph, width, start == 0, False))
            start, x = index, indent
        width = x + needs
        x += unit.advance
    return [*lines, Line(units[start:], paragraph, width, start == 0, True)]


def _tallest(line: Line) -> tuple[float, float] | None:
    pieces = [piece for unit in line.units for piece in unit.pieces]
    if not pieces:
        return None
    icons = [piece.content.height for piece in pieces if isinstance(piece.content, InlineIcon)]
    height = max([*icons, *(piece.setter.line_height for piece in pieces)])
    return height, max(piece.setter.style.size for piece in pieces)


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
        trial = set_lines(prose, width, setting.scale, paragraph_gap)
        same_shape = len(trial.lines) == len(best.lines) and trial.height <= best.height
        if same_shape and trial.width <= width + TOLERANCE:
            best = trial
        else:
            too_narrow = width
    return best
