"""A <text> in its box: how large it can be, and what to say if it cannot fit."""

import math
from collections.abc import Iterable

from cardgen._core.geometry import Rect
from cardgen._layout.context import Extent, Inherited, LayoutContext
from cardgen._layout.continuation import SHRINK
from cardgen._layout.frame import Item, leaves
from cardgen._layout.overflow import (
    Needs,
    Overflow,
    does_not_fit,
    too_high,
    too_many_lines,
    too_wide,
)
from cardgen._layout.sizing import valign_of
from cardgen._template.elements import Element
from cardgen._text.lines import (
    SIZE_STEP,
    TOLERANCE,
    LinePlace,
    Setting,
    balanced,
    largest_fitting,
    set_lines,
    stacked,
)

SMALLEST_LEGIBLE = 6
"""Points."""


class TextFit:
    def __init__(self, element: Element, inherited: Inherited, context: LayoutContext) -> None:
        """`inherited` already includes the element's own settings."""
        self.element = element
        self.prose = context.prose(element, inherited.style)
        self.size = size = inherited.style.size
        attrs = element.attrs
        cap = context.size_caps.get(attrs.get("same-size", ""), size)
        self.most = min(inherited.shrunk(size), cap)
        self.least = min(self.most, attrs.get("min-size", size))
        if SHRINK in attrs:
            wanted = size * attrs[SHRINK] // SIZE_STEP * SIZE_STEP if attrs[SHRINK] < 1 else size
            self.most = self.least = max(self.least, min(self.most, wanted))
        self.max_lines = attrs.get("max-lines", math.inf)
        self.gap = attrs.get("paragraph-gap", 0.0)
        self.valign = valign_of(element)
        # A row or column that can shrink its texts further does that before a tie is broken.
        self._may_break_ties = self.prose.has_ties and not 0 < inherited.floor < self.most
        self._settings: dict[tuple[float, float, bool], Setting] = {}

    def widths(self) -> Extent:
        narrowest = math.inf if self.max_lines == 1 else 0
        return Extent(self._at(self.least, narrowest).width, self._at(self.most, math.inf).width)

    def heights(self, width: float) -> Extent:
        natural = self.best(Rect(0, 0, width, math.inf)).height
        least = self._at(self.least, width).height if self.least < self.most else natural
        if self._may_break_ties:
            least = min(least, self._at(self.least, width, tight=True).height)
        return Extent(min(least, natural), natural)

    def best(self, box: Rect) -> Setting:
        setting = self._largest(box, tight=False)
        if self._may_break_ties and not self.fits(setting, box):
            return self._largest(box, tight=True)
        return setting

    def _largest(self, box: Rect, tight: bool) -> Setting:
        setting = self._within(self.most, box, tight)
        if self.least >= self.most or self.fits(setting, box):
            return setting
        size = largest_fitting(
            self.most,
            self.least,
            SIZE_STEP,
            lambda size: self.fits(self._within(size, box, tight), box),
        )
        return self._within(size, box, tight)

    def final(self, box: Rect) -> Setting:
        setting = self.best(box)
        return (
            balanced(self.prose, setting, self.gap)
            if self.element.attrs.get("balance")
            else setting
        )

    def places(self, setting: Setting, box: Rect) -> list[LinePlace]:
        return stacked(setting, box, self.valign, self.gap)

    def fits(self, setting: Setting, box: Rect) -> bool:
        return (
            setting.width <= box.width + 2 * TOLERANCE
            and setting.height <= box.height + TOLERANCE
            and len(setting.lines) <= self.max_lines
        )

    def overflow(self, setting: Setting, box: Rect, items: Iterable[Item] = ()) -> Overflow:
        """`items` are those that show the text."""
        if has_long_word := setting.width > box.width + 2 * TOLERANCE:
            needs = too_wide(setting.width, box.width)
        elif len(setting.lines) > self.max_lines:
            needs = too_many_lines(len(setting.lines), self.max_lines)
        else:
            needs = too_high(setting.height, box.height)
        message = does_not_fit(self.element, self.least, needs)
        room = Needs(setting.width, setting.height, len(setting.lines), has_long_word)
        return Overflow(self.element, message, box, room, leaves(tuple(items)))

    def _within(self, size: float, box: Rect, tight: bool) -> Setting:
        return self._at(size, box.width, tight)

    def _at(self, size: float, width: float, tight: bool = False) -> Setting:
        if (setting := self._settings.get(key := (size, width, tight))) is None:
            setting = set_lines(self.prose, width, size / self.size, self.gap, tight)
            self._settings[key] = setting
        return setting
