"""Strips: the slices of a column that are never divided, such as a line or a table's row."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen._branding.drawing_kit import DrawingKit
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.source import Location
from cardgen._layout.context import Inherited
from cardgen._layout.frame import Item, TextBlock
from cardgen._layout.glyph_runs import PlacedLines
from cardgen._layout.icon_items import place_icon
from cardgen._layout.text_fit import TextFit
from cardgen._rulebook.values import Inline, inline
from cardgen._text.lines import Setting, stacked
from cardgen._text.style import Style

_SMALLEST_SHARE = 0.7


class TextArea(NamedTuple):
    """Where in the column text goes, and in what type."""

    x: float
    width: float
    style: Style

    def inset(self, left: float, right: float = 0) -> "TextArea":
        return TextArea(self.x + left, max(1, self.width - left - right), self.style)

    def styled(self, scale: float = 1, **changes: Any) -> "TextArea":
        style = self.style._replace(size=self.style.size * scale, **changes)
        return self._replace(style=style)


@dataclass(eq=False)
class CallOut:
    """The tinted ground behind some strips, drawn anew in each column that they reach."""

    x: float
    width: float


@dataclass(eq=False)
class Strip:
    height: float
    items: list[Item]
    """From the column's left and the strip's top."""
    place: Location
    space: float = 0
    """Above it, unless it starts a column."""
    keep: bool = False
    """Whether it stays with the next."""
    call_outs: tuple[CallOut, ...] = ()
    heading: "Strip | None" = None
    """Repeated above it when it starts a column."""
    new_page: bool = False
    section: str = ""
    """The words of the main heading that it starts."""


def height_of(strips: list[Strip]) -> float:
    return sum(strip.height + strip.space for strip in strips) - (strips[0].space if strips else 0)


def spaced(strips: list[Strip], space: float) -> list[Strip]:
    for strip in strips[:1]:
        strip.space = max(strip.space, space)
    return strips


def kept(strips: list[Strip], with_next: bool = False) -> list[Strip]:
    for strip in strips if with_next else strips[:-1]:
        strip.keep = True
    return strips


def text_fit(kit: DrawingKit, text: list[Inline], measure: TextArea, place: Location) -> TextFit:
    element = inline("text", text, place, **{"min-size": measure.style.size * _SMALLEST_SHARE})
    return TextFit(element, Inherited(measure.style), kit.context)


def text_strips(
    kit: DrawingKit, text: list[Inline], measure: TextArea, place: Location, align: str = "start"
) -> list[Strip]:
    """A strip for each line. Neither the first line nor the last is left alone in a column."""
    fit, box = text_fit(kit, text, measure, place), Rect(measure.x, 0, measure.width, math.inf)
    setting = fit.best(box)
    kit.report(fit.prose.problems, place)
    if not fit.fits(setting, box):
        hint = "Put a space or &shy; where the word may break. In a table, use fewer columns."
        kit.report([Problem("overflow", fit.overflow(setting, box).message, hint)], place)
    strips = []
    for line in setting.lines:
        alone = setting._replace(lines=[line], height=line[4] * setting.scale)
        strips.append(_line(kit, fit, alone, box._replace(height=alone.height), align))
    kept(strips[:2])
    kept(strips[-2:])
    return strips


def _line(kit: DrawingKit, fit: TextFit, line: Setting, box: Rect, align: str) -> Strip:
    placed, place = PlacedLines(line, stacked(line, box), align), fit.element.origin
    size = fit.size * line.scale
    items: list[Item] = [TextBlock(tuple(placed.runs), box, size, fit.size, "text", place)]
    for icon, icon_box, style in placed.icons:
        drawn = place_icon(icon, icon_box, style, "text", place, kit.context)
        kit.report(drawn.problems, place)
        items += drawn.items
    if placed.adornments:
        adorned = placed.adornments.around(items, "text", place, kit.context)
        kit.report(adorned.problems, place)
        items = adorned.items
    return Strip(box.height, items, place)
