"""A <text> whose lines do not all have its whole box: in columns, in an outline, round things."""

import math
from collections.abc import Iterable

from cardgen._core.geometry import Rect
from cardgen._core.wording import counted
from cardgen._layout.context import Extent, Inherited, LayoutContext
from cardgen._layout.frame import Item, leaves
from cardgen._layout.overflow import (
    Needs,
    Overflow,
    does_not_fit,
    too_high,
    too_many_lines,
    too_wide,
)
from cardgen._layout.room import Situated
from cardgen._layout.text_fit import TextFit
from cardgen._template.elements import Element
from cardgen._text.flowing import Area, flow_lines
from cardgen._text.lines import TOLERANCE, Flowed, LinePlace, Setting, hyphens_in

_CLOSE_ENOUGH = 0.05
"""Points."""
_HALVINGS = 7


class ShapedFit(TextFit):
    def __init__(self, element: Element, inherited: Inherited, context: LayoutContext) -> None:
        self._room = element.room if isinstance(element, Situated) else None
        super().__init__(
            element.written if isinstance(element, Situated) else element, inherited, context
        )
        self._count: int = element.attrs.get("columns", 1)
        self._gutter: float = element.attrs.get("column-gap", self.size)
        self._has_own_outline = element.attrs.get("shape") in ("round", "hex")

    def widths(self) -> Extent:
        least, natural = super().widths()
        gutters = self._gutter * (self._count - 1)
        return Extent(least * self._count + gutters, natural * self._count + gutters)

    def heights(self, width: float) -> Extent:
        if self._has_own_outline:
            return Extent(0, width)
        least = natural = 0.0
        for corner in self._room.corners if self._room else [(0.0, 0.0)]:
            box = Rect(*corner, width, math.inf)
            natural = max(natural, self.best(box).height)
            least = max(least, self._within(self.least, box, self._may_break_ties).height)
        return Extent(min(least, natural), natural)

    def final(self, box: Rect) -> Setting:
        setting = self.best(box)
        if not (setting.lines and self.fits(setting, box)):
            return setting
        size, tight = setting.scale * self.size, setting.breaks_ties
        area, setting = self._aligned(size, box, tight) or (self._area(box), setting)
        if self._count > 1:
            area, setting = self._levelled(area, setting, box)
        return self._evened(area, setting) if self.element.attrs.get("balance") else setting

    def places(self, setting: Setting, box: Rect) -> list[LinePlace]:
        return _flowed(setting).places

    def fits(self, setting: Setting, box: Rect) -> bool:
        places, rows, spills = _flowed(setting)
        return (
            not (spills or self._has_long_word(setting, box))
            and rows <= self.max_lines
            and (not places or _bottom(setting) <= box.bottom + TOLERANCE)
        )

    def overflow(self, setting: Setting, box: Rect, items: Iterable[Item] = ()) -> Overflow:
        at_ease = self._within(self.least, box._replace(height=math.inf), self._may_break_ties)
        width, height, rows = box.width, at_ease.height, _flowed(at_ease).rows
        if has_long_word := self._has_long_word(setting, box):
            column = self._column_width(box)
            width += (setting.width - column) * self._count
            needs = too_wide(setting.width, column)
        elif _flowed(at_ease).spills:
            # A larger box would not help: the outline sets the bounds.
            height = height if self._has_own_outline else math.inf
            left = counted(_flowed(at_ease).spills, "line")
            needs = f"its outline leaves no room for the last {left}"
        elif rows > self.max_lines:
            needs = too_many_lines(rows, self.max_lines)
        else:
            needs = too_high(height, box.height)
            needs = f"beside what it avoids, {needs}" if self._is_hindered(box) else needs
        message = does_not_fit(self.element, self.least, needs)
        room = Needs(width, height, rows, has_long_word)
        return Overflow(self.element, message, box, room, leaves(tuple(items)))

    def _within(self, size: float, box: Rect, tight: bool) -> Setting:
        """From the top, where there is most room, if it fits there or nowhere."""
        area = self._area(box)
        setting = self._flow(area, size, tight)
        if box.height == math.inf:
            setting = self._levelled(area, setting, box)[1] if self._count > 1 else setting
            return setting._replace(height=_bottom(setting) - box.y if setting.lines else 0)
        # The top of a circle is narrow, so the middle may take the text in fewer lines.
        if self.valign and _flowed(setting).rows > self.max_lines:
            return (self._aligned(size, box, tight) or (area, setting))[1]
        return setting

    def _aligned(self, size: float, box: Rect, tight: bool) -> tuple[Area, Setting] | None:
        """Moved down until the room above and below is as `valign` asks, if it fits anywhere."""
        whole = self._area(box)
        bottom = min(box.bottom, whole.floor)
        high, low, top = whole.top, bottom, whole.top
        best, least_error = None, math.inf
        while self.valign and low - high > _CLOSE_ENOUGH and least_error > _CLOSE_ENOUGH:
            area = whole._replace(top=top, depth=bottom - top)
            setting = self._flow(area, size, tight)
            if self._count > 1:
                area, setting = self._levelled(area, setting, box)
            above = min([place[1] for place in _flowed(setting).places]) - whole.top
            error = (above + bottom - _bottom(setting)) * self.valign - above
            if abs(error) < least_error and self.fits(setting, box):
                best, least_error = (area, setting), abs(error)
            high, low = (top, low) if error > 0 else (high, top)
            is_first = top == whole.top and 0 < error < low - high
            top = top + error if is_first else (high + low) / 2
        return best

    def _levelled(self, area: Area, setting: Setting, box: Rect) -> tuple[Area, Setting]:
        """With the columns as short as they can all be."""
        size, tight, short = setting.scale * self.size, setting.breaks_ties, 0.0
        enough, fitted = setting.height, self.fits(setting, box)
        area = area._replace(most_rows=math.inf) if not fitted and box.height == math.inf else area
        while enough - short > _CLOSE_ENOUGH * 10:
            shorter = area._replace(depth=(short + enough) / 2)
            trial = self._flow(shorter, size, tight)
            if trial.height <= shorter.depth + TOLERANCE and self.fits(trial, box) >= fitted:
                area, setting, enough = shorter, trial, min(shorter.depth, trial.height)
            else:
                short = shorter.depth
        return area, setting

    def _evened(self, area: Area, setting: Setting) -> Setting:
        """The same lines in the same places, each filled to as nearly the same share as can be."""
        size, too_little, enough = setting.scale * self.size, 0.0, 1.0
        for _ in range(_HALVINGS):
            share = (too_little + enough) / 2
            trial = self._flow(area._replace(share=share), size, setting.breaks_ties)
            is_as_whole = trial.breaks_ties <= setting.breaks_ties
            is_as_whole &= hyphens_in(trial) <= hyphens_in(setting)
            if is_as_whole and _flowed(trial) == _flowed(setting):
                setting, enough = trial, share
            else:
                too_little = share
        return setting

    def _flow(self, area: Area, size: float, tight: bool) -> Setting:
        return flow_lines(self.prose, area, size / self.size, self.gap, tight)

    def _area(self, box: Rect) -> Area:
        width = self._column_width(box)
        starts = [box.x + (width + self._gutter) * index for index in range(self._count)]
        if self.prose.paragraphs and self.prose.paragraphs[0].level == 1:
            starts.reverse()
        area = Area(tuple((x, x + width) for x in starts), box.y, box.height, self.max_lines)
        if not (room := self._room):
            return area
        top = max(box.y, room.ceiling)
        return area._replace(
            top=top, depth=box.bottom - top, clearing=room.stencil.clearing, floor=room.floor
        )

    def _column_width(self, box: Rect) -> float:
        return max(0, box.width - self._gutter * (self._count - 1)) / self._count

    def _has_long_word(self, setting: Setting, box: Rect) -> bool:
        return setting.width > self._column_width(box) + 2 * TOLERANCE

    def _is_hindered(self, box: Rect) -> bool:
        if not self._room or self._room.floor < math.inf:
            return False
        return self._room.stencil.meets(box)


def _flowed(setting: Setting) -> Flowed:
    assert setting.flowed
    return setting.flowed


def _bottom(setting: Setting) -> float:
    lines = zip(setting.lines, _flowed(setting).places, strict=True)
    return max([top + line[4] * setting.scale for line, (_, top, _) in lines])
