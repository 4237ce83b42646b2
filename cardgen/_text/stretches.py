"""A stretch of a text that is already typeset, so that it keeps its styles, indents and order."""

import copy

from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._text.fragments import Unit
from cardgen._text.paragraphs import Paragraph, Prose

_FEWEST_CARRIED, _LONGEST_SENTENCE = 4, 20
_SENTENCE_END = lazy_pattern(r"[.!?…。؟।\uff01\uff1f]\W*$")


class DivisibleProse:
    """It is counted in words: what lies between two places where it may be divided."""

    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self._starts = [
            (index, at)
            for index, paragraph in enumerate(prose.paragraphs)
            for at in range(_length(paragraph))
            if paragraph.insert
            or not (at and (at in paragraph.reluctant or paragraph.units[at - 1].hyphen))
        ]

    @property
    def words(self) -> int:
        return len(self._starts)

    def tidy_stop(self, start: int, stop: int) -> int:
        """`stop`, or an earlier one if it would strand a paragraph's last words on the next part.

        Their whole sentence goes with them, if that is short.
        """
        index, at = self._starts[stop]
        paragraph = self._prose.paragraphs[index]
        left = sum(other == index for other, _ in self._starts[stop : stop + _FEWEST_CARRIED])
        if not at or paragraph.insert or left == _FEWEST_CARRIED:
            return stop
        for word in range(stop, max(start, stop - _LONGEST_SENTENCE), -1):
            if not (at := self._starts[word][1]) or _ends_a_sentence(paragraph.units[at - 1]):
                return word
        return max(start + 1, stop + left - _FEWEST_CARRIED)

    def stretch(self, start: int, stop: int | None) -> Prose:
        """From one word to before another, or to the end. Blank lines at a cut are left out."""
        whole = self._prose
        if start >= self.words:
            return whole._replace(paragraphs=[])
        first, begin = self._starts[start] if start else (0, 0)
        if stop is None or stop >= self.words:
            paragraphs, end = whole.paragraphs[first:], 0
        else:
            last, end = self._starts[stop]
            paragraphs = whole.paragraphs[
                first : last + 1 if end else self._starts[stop - 1][0] + 1
            ]
        if end:
            paragraphs[-1] = _before(paragraphs[-1], end)
        if begin:
            paragraphs[0] = _onward(paragraphs[0], begin)
        return whole._replace(paragraphs=paragraphs)


def _ends_a_sentence(unit: Unit) -> bool:
    return bool(_SENTENCE_END.search("".join(f.word.text for f in unit.fragments if f.word)))


def _length(paragraph: Paragraph) -> int:
    """A table counts its rows. A rule counts nothing, and is left out where a cut divides."""
    return paragraph.insert.parts if paragraph.insert else len(paragraph.units)


def _before(paragraph: Paragraph, stop: int) -> Paragraph:
    part = _sliced(paragraph, 0, stop)
    part.goes_on = True
    return part


def _onward(paragraph: Paragraph, start: int) -> Paragraph:
    part = _sliced(paragraph, start, _length(paragraph))
    part.bullet, part.first_indent = None, 0.0
    return part


def _sliced(paragraph: Paragraph, start: int, stop: int) -> Paragraph:
    part = copy.copy(paragraph)
    if paragraph.insert:
        part.insert = paragraph.insert.part(start, stop)
        return part
    part.units, part.ends = paragraph.units[start:stop], paragraph.ends[start:stop]
    part.starts = paragraph.starts[start : stop + 1]
    part.ties, part.syllables = (
        frozenset([at - start for at in found if start < at < stop])
        for found in (paragraph.ties, paragraph.syllables)
    )
    part.reluctant = part.ties | part.syllables
    return part
