"""Dividing a text among the parts of a card, by trying stretches of it on the whole face.

So whatever moves or narrows the text is allowed for, without being known here.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import pairwise, zip_longest

from cardgen._core.memo import Memo
from cardgen._layout.card_engine import CardEngine
from cardgen._layout.continuation import SHRINK, STRETCH, TRIAL, WordRange
from cardgen._layout.tracks import is_curved
from cardgen._template.elements import Element
from cardgen._template.layouts import Part
from cardgen._template.rewriting import Lineage, with_attrs, with_child, with_children
from cardgen._text.lines import largest_fitting
from cardgen._text.stretches import DivisibleProse
from cardgen._text.style import Style

_SHRINK_STEP = 1 / 64
_USUAL_WORDS, _FIRST_STEP = 64, 3


class TextDivider:
    def __init__(
        self, text: Element, lineage_on: Callable[[Part], Lineage], engine: CardEngine
    ) -> None:
        """`lineage_on` gives the place of the text on any part. Its words are those of `text`."""
        self._text, self._lineages, self._engine = text, Memo(lineage_on), engine
        self._prose = DivisibleProse(engine.context.prose(text, Style()))
        self._words = self._prose.words
        self._length = _USUAL_WORDS
        self._unavoidable: Memo[tuple[Part, int], Counter[Hashable]] = Memo(self._with_one_word)

    def roots(self, most: int) -> list[Element]:
        """As few parts as the smallest type needs, in the largest type that needs no more.

        Empty if there is no need to divide it, or no way. What fits nowhere is on the last part.
        """
        if self._words < 2 or is_curved(self._text) or self._holds_the_rest(1, None, 0):
            return []
        count, most = self._likely_count(most), min(most, self._words)
        # The layout may change with the number of parts, and have less room for it.
        while len(starts := self._starts(count, 0)) == count < most and not self._ends(starts, 0):
            count += 1
        if (count := len(starts)) == 1:
            return []
        shrink = 0.0
        if self._ends(starts, 0):
            shrink = largest_fitting(1, 0, _SHRINK_STEP, lambda each: self._is_enough(count, each))
            starts = self._starts(count, shrink) if shrink else starts
            starts = self._tidied(starts, shrink)
        return [
            self._root(Part(number, count), shrink, start, stop)
            for number, (start, stop) in enumerate(zip_longest(starts, starts[1:]), 1)
        ]

    def _likely_count(self, most: int) -> int:
        start = 0
        for number in range(1, most):
            stop = self._stop(Part(number, number + 1), 0, start, self._words - 1)
            if stop == start:
                return number
            if self._holds_the_rest(number + 1, 0, start := stop):
                return number + 1
        return most

    def _is_enough(self, count: int, shrink: float) -> bool:
        return len(starts := self._starts(count, shrink)) == count and self._ends(starts, shrink)

    def _tidied(self, starts: list[int], shrink: float) -> list[int]:
        """With no stranded words, if there is room for that."""
        if all(self._prose.tidy_stop(start, stop) == stop for start, stop in pairwise(starts)):
            return starts
        tidy = self._starts(len(starts), shrink, is_tidy=True)
        return tidy if len(tidy) == len(starts) and self._ends(tidy, shrink) else starts

    def _starts(self, count: int, shrink: float, is_tidy: bool = False) -> list[int]:
        """Each part's first word. There are fewer than `count` if some word fits on no part."""
        starts = [0]
        for number in range(1, count):
            latest = self._words - (count - number)  # Each further part needs a word.
            stop = self._stop(Part(number, count), shrink, starts[-1], latest)
            if stop == starts[-1]:
                break
            starts.append(self._prose.tidy_stop(starts[-1], stop) if is_tidy else stop)
        return starts

    def _ends(self, starts: list[int], shrink: float) -> bool:
        return self._holds_the_rest(len(starts), shrink, starts[-1])

    def _holds_the_rest(self, last: int, shrink: float | None, start: int) -> bool:
        """The start of a very long rest is enough to tell that it does not."""
        part, length = Part(last, last), 4 * max(self._length, _USUAL_WORDS)
        while start + length < self._words:
            if not self._fits(part, shrink, start, start + length):
                return False
            length *= 4
        return self._fits(part, shrink, start, None)

    def _stop(self, part: Part, shrink: float, start: int, latest: int) -> int:
        """The search widens from the length last found, so no trial is much longer than a part."""

        def is_too_far(stop: int) -> bool:
            return not self._fits(part, shrink, start, stop)

        good, far, step = start, latest + 1, _FIRST_STEP
        stop = min(latest, start + self._length)
        while good < stop < far:
            good, far, stop = (
                (good, stop, stop - step) if is_too_far(stop) else (stop, far, stop + step)
            )
            step *= 2
        stop = good + bisect_left(range(good + 1, far), True, key=is_too_far)
        self._length = max(1, stop - start)
        return stop

    def _fits(self, part: Part, shrink: float | None, start: int, stop: int | None) -> bool:
        found = self._overflowing(part, shrink, start, stop)
        return not found or found <= self._unavoidable[part, start]

    def _with_one_word(self, key: tuple[Part, int]) -> Counter[Hashable]:
        """What overflows for another cause, as a long title does."""
        part, start = key
        found = self._overflowing(part, 0, start, start + 1)
        return found - Counter([_as_written(self._lineages[part][-1])])

    def _overflowing(
        self, part: Part, shrink: float | None, start: int, stop: int | None
    ) -> Counter[Hashable]:
        root = self._root(part, shrink, start, stop, is_trial=True)
        return Counter(map(_as_written, self._engine.overflowing(root)))

    def _root(
        self, part: Part, shrink: float | None, start: int, stop: int | None, is_trial: bool = False
    ) -> Element:
        """With no `shrink`, it shrinks to fit as any text does."""
        lineage = self._lineages[part]
        pinned = {} if shrink is None else {SHRINK: shrink}
        own = {STRETCH: WordRange(lineage[-1].start, start, stop), **pinned}
        own |= {TRIAL: True} if is_trial else {}
        new = with_attrs(with_children(lineage[-1], self._text.children), own)
        for old, parent in pairwise(reversed(lineage)):
            new = with_child(parent, old, new)
            new = with_attrs(new, pinned) if "min-size" in parent.attrs else new
        return new


def _as_written(element: Element) -> Hashable:
    """The same in every trial, though each has elements of its own."""
    return element.origin, element.tag, *element.start.written.items()
