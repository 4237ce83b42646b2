"""Runs of styled text as a paragraph of unbreakable units."""

import itertools
import re
from bisect import bisect_right
from collections.abc import Callable
from operator import add, attrgetter
from typing import NamedTuple

from unicode_segmentation_rs import line_break_units

from cardgen._core.findings import Problem
from cardgen._sandbox.markup import ICON
from cardgen._text.bidi import has_right_to_left, levels_of
from cardgen._text.fragments import Fragment, InlineIcon, Pen, Setter, Unit
from cardgen._text.paragraph_parts import PLAIN_FORM, Insert, ParagraphForm
from cardgen._text.pills import with_pill_ends
from cardgen._text.ties import NO_TIES, ties_between

BULLET = "•"
_RIGHT_TO_LEFT_MARK = "\u200f"
_LAST_ICON_OF_A_ROW = re.compile(f"{ICON}(?!{ICON})")
_ADVANCE, _WIDTH = attrgetter("advance"), attrgetter("width")


class TextRun:
    __slots__ = ("icon", "setter", "text")

    def __init__(self, text: str, setter: Setter, icon: InlineIcon | None = None) -> None:
        self.text = text
        self.setter = setter
        self.icon = icon


class Paragraph:
    __slots__ = (
        "align",
        "bullet",
        "ends",
        "first_indent",
        "goes_on",
        "indent",
        "insert",
        "is_adorned",
        "is_bidi",
        "level",
        "reluctant",
        "starts",
        "syllables",
        "ties",
        "units",
    )

    def __init__(
        self,
        runs: list[TextRun],
        bullet: tuple[Setter, str] | None,
        form: ParagraphForm = PLAIN_FORM,
    ) -> None:
        text = runs[0].text if len(runs) == 1 else "".join([run.text for run in runs])
        self.is_bidi = has_right_to_left(text)
        self.level, levels = levels_of(text) if self.is_bidi else (0, None)
        # An icon clings to its neighbours like a letter, but a row of icons may wrap.
        parts = line_break_units(_LAST_ICON_OF_A_ROW.sub("\u00aa", text) if ICON in text else text)
        self.units = _units(text, parts, runs, levels)
        self.ties = self.reluctant = ties_between(parts, text)
        """The units before which a line breaks only if it must."""
        self.syllables = NO_TIES
        """The units that go on with a word that hyphenation has divided. `reluctant` has both."""
        self.goes_on = False
        """Whether it is cut short, and continues on another part of its card."""
        self.is_adorned = False
        """Whether any of it may have a pill, a bar or a fill."""
        self.insert: Insert | None = None
        """What it shows in place of words."""
        self.bullet = _marker(*bullet, self.level) if bullet else None
        self.indent, self.first_indent, marker_room, self.align = form
        if self.bullet:
            # An item hangs from its bullet, whatever the paragraphs around it do.
            self.indent += min(0, self.first_indent) + max(marker_room, self.bullet.advance)
            self.first_indent = 0.0
        else:
            self.indent += marker_room
        self._measure()

    def indent_at(self, start: int) -> float:
        """Of the line that starts at that unit."""
        return self.indent if start else self.indent + self.first_indent

    def word_start(self, unit: int) -> int:
        """The first of the units that hyphenation has made of one."""
        while unit in self.syllables:
            unit -= 1
        return unit

    def adorn(self) -> None:
        self.is_adorned = True
        self.units, tied = with_pill_ends(self.units)
        self.ties = self.reluctant = self.ties | tied
        self._measure()

    def divide(self, syllables_of: Callable[[Unit], list[Unit]]) -> None:
        """A word that has soft hyphens of its own breaks only at those."""
        units: list[Unit] = []
        firsts: list[int] = []
        for unit in self.units:
            firsts.append(len(units))
            units += [unit] if unit.hyphen or (units and units[-1].hyphen) else syllables_of(unit)
        self.units, self.ties = units, frozenset([firsts[at] for at in self.ties])
        self.syllables = frozenset(range(len(units))).difference(firsts)
        self.reluctant = self.ties | self.syllables
        self._measure()

    def _measure(self) -> None:
        """Where each unit would start and end on one endless line.

        Breaking at any width is then a search, which is what makes trying many sizes cheap.
        """
        self.starts = list(itertools.accumulate(map(_ADVANCE, self.units), initial=0.0))
        self.ends: list[float] = list(map(add, self.starts, map(_WIDTH, self.units)))


class Prose(NamedTuple):
    paragraphs: list[Paragraph]
    setter: Setter
    """Of the <text> itself."""
    uniform: bool
    """True if every line has the same height."""
    problems: list[Problem]
    has_ties: bool


def _marker(setter: Setter, marker: str, level: int) -> Unit:
    """With the space after it. A number's digits run left to right in any paragraph."""
    text = marker + " "
    levels = levels_of(_RIGHT_TO_LEFT_MARK + text)[1][1:] if level else None
    return _mixed_unit(text, 0, len(text), [TextRun(text, setter)], [len(text)], levels)


def _units(
    text: str, parts: list[str], runs: list[TextRun], levels: list[int] | None
) -> list[Unit]:
    if len(runs) == 1 and not levels and ICON not in text:
        return list(map(runs[0].setter.units.__getitem__, parts))
    part_ends = list(itertools.accumulate(map(len, parts)))
    run_ends = list(itertools.accumulate([len(run.text) for run in runs]))
    units: list[Unit] = []
    while (done := len(units)) < len(parts):
        start = part_ends[done - 1] if done else 0
        index = bisect_right(run_ends, start)
        run, inside = runs[index], bisect_right(part_ends, run_ends[index])
        if inside > done and not levels and ICON not in run.text:
            units += map(run.setter.units.__getitem__, parts[done:inside])
        else:
            units.append(_mixed_unit(text, start, part_ends[done], runs, run_ends, levels))
    return units


def _mixed_unit(
    text: str,
    start: int,
    end: int,
    runs: list[TextRun],
    run_ends: list[int],
    levels: list[int] | None,
) -> Unit:
    """A unit that changes style or direction, or holds an icon."""
    fragments: list[Fragment] = []
    problems: list[Problem] = []
    hyphen = None
    while start < end:
        index = bisect_right(run_ends, start)
        run, stop, level = runs[index], min(end, run_ends[index]), 0
        setter = run.setter
        if levels:
            level = levels[start]
            stop = next((at for at in range(start, stop) if levels[at] != level), stop)
        if icon := run.icon:
            width = icon.height * icon.icon.aspect + setter.spacing
            fragments.append(Fragment(None, Pen(setter, setter.font, icon), width, level))
        else:
            part = text[start:stop]
            unit = setter.unit(part, level) if level else setter.units[part]
            fragments += unit.fragments
            problems += unit.problems
            hyphen = unit.hyphen
        start = stop
    return Unit(fragments, hyphen, problems)
