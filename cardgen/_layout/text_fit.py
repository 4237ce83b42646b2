"""A <text> in its box: how large it can be, and what to say if it cannot fit."""

import math

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.units import in_mm
from cardgen._core.wording import counted, excerpt
from cardgen._layout.context import Inherited, Span, Stage
from cardgen._template.elements import Element
from cardgen._text.lines import SIZE_STEP, TOLERANCE, Setting, balanced, largest_fitting, set_lines

SMALLEST_LEGIBLE = 6
"""Points."""


class TextFit:
    def __init__(self, element: Element, inherited: Inherited, stage: Stage) -> None:
        """`inherited` already includes the element's own settings."""
        self.element = element
        self.prose = stage.prose(element, inherited.style)
        self.size = size = inherited.style.size
        attrs = element.attrs
        self.most = max(size * inherited.shrink, min(size, inherited.floor))
        self.most = min(self.most, stage.size_caps.get(attrs.get("same-size", ""), size))
        self.least = min(self.most, attrs.get("min-size", size))
        self.max_lines = attrs.get("max-lines", math.inf)
        self.gap = attrs.get("paragraph-gap", 0.0)

    def widths(self) -> Span:
        narrowest = math.inf if self.max_lines == 1 else 0
        return Span(self._at(self.least, narrowest).width, self._at(self.most, math.inf).width)

    def heights(self, width: float) -> Span:
        natural = self.best(Rect(0, 0, width, math.inf)).height
        least = self._at(self.least, width).height if self.least < self.most else natural
        return Span(min(least, natural), natural)

    def best(self, box: Rect) -> Setting:
        if self.least >= self.most:
            return self._at(self.most, box.width)
        size = largest_fitting(
            self.most, self.least, SIZE_STEP, lambda size: self.fits(self._at(size, box.width), box)
        )
        return self._at(size, box.width)

    def final(self, box: Rect) -> Setting:
        setting = self.best(box)
        return (
            balanced(self.prose, setting, self.gap)
            if self.element.attrs.get("balance")
            else setting
        )

    def fits(self, setting: Setting, box: Rect) -> bool:
        return (
            setting.width <= box.width + 2 * TOLERANCE
            and setting.height <= box.height + TOLERANCE
            and len(setting.lines) <= self.max_lines
        )

    def overflow(self, setting: Setting, box: Rect) -> Problem:
        text = " ".join(self.element.texts())
        if setting.width > box.width + 2 * TOLERANCE:
            needs = f"a word is {in_mm(setting.width, 1)} mm wide, in {in_mm(box.width, 1)} mm"
        elif len(setting.lines) > self.max_lines:
            needs = f"it needs {counted(len(setting.lines), 'line')}, and may have {self.max_lines}"
        else:
            needs = f"it needs {in_mm(setting.height)} mm of height, and has {in_mm(box.height)}"
        message = f"{excerpt(text, 30)} does not fit at {round(self.least, 2):g} pt: {needs}"
        hint = f"Shorten it, or give the <text> at {self.element.origin} more room"
        size = largest_fitting(
            math.floor(self.least),
            3,
            SIZE_STEP,
            lambda size: self.fits(self._at(size, box.width), box),
        )
        hint += f' or min-size="{size:g}".' if size >= SMALLEST_LEGIBLE else "."
        return Problem("overflow", message, hint, self.element.origin, text).inside(box)

    def _at(self, size: float, width: float) -> Setting:
        return set_lines(self.prose, width, size / self.size, self.gap)
