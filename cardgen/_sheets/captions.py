"""A sheet's caption and ruler."""

import re
from collections.abc import Mapping

from cardgen._core.geometry import Rect, Transform, polygon
from cardgen._core.memo import Memo
from cardgen._core.units import INCH, MM, in_mm
from cardgen._core.wording import filled_in
from cardgen._layout.frame import Frame, Group, Item, Stroke
from cardgen._sheets.grid import CAPTION_HEIGHT, SheetGrid
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.page_text import INK, PageText
from cardgen._sheets.pages import Page

_BAR_HEIGHT = 1.4 * MM
_RULERS = ((10 * MM, 5, "50 mm"), (INCH / 2, 4, "2 in"))
SHEET_PHRASES = {
    "front": "sheet {number} of {total}",
    "back": "back of sheet {number} of {total}",
    "long": "print on both sides, flipping on the long edge",
    "short": "print on both sides, flipping on the short edge",
    "fold": "fold on the dashed line, print outward, and glue before cutting",
    "moved": "moved by {x}, {y} mm",
    "tile": "{board}, tile {tile}",
    "ruler": "If these measure otherwise, print again at 100% (actual size).",
}
"""Translations are keyed by these texts, so rewording one breaks users' files."""


def caption(page: Page, sheets: int, options: PrintOptions, strings: Mapping[str, str]) -> str:
    def say(name: str, **values: object) -> str:
        return filled_in(_phrase(name, strings), values)

    sheet = page.sheet
    parts = [say("back" if page.is_back else "front", number=page.number, total=sheets)]
    if sheet.tile:
        parts.append(say("tile", board=sheet.board[:30], tile=sheet.tile.name))
    if page.is_back and any(offset := options.offset_on(sheet.grid.page)):
        parts.append(say("moved", x=in_mm(offset[0]), y=in_mm(offset[1])))
    elif sheet.grid.fold:
        parts.append(say("fold"))
    elif options.sides == "duplex" and not page.is_back:
        parts.append(say(options.flip))
    return " · ".join(parts)


def _phrase(name: str, strings: Mapping[str, str]) -> str:
    return strings.get(SHEET_PHRASES[name], SHEET_PHRASES[name])


class SheetCaptions:
    def __init__(self, grid: SheetGrid, pen: PageText, strings: Mapping[str, str]) -> None:
        self._advice = _phrase("ruler", strings)
        self._grid = grid
        self._pen = pen
        # Captions are laid out as if at the top and bottom, and turned if they go at the sides.
        block, page, sideways = grid.block, grid.page, grid.captions_at_sides
        self._turn = Transform(0, -1, 1, 0, 0, page.height) if sideways else None
        length, depth = page[::-1] if sideways else page
        along, across = (block.y, block.x) if sideways else (block.x, block.y)
        inset = max(0, min(grid.margin, across - CAPTION_HEIGHT))
        start = max(grid.margin, min(along + grid.bleed + 2 * MM, length / 2 - 85 * MM))
        self._has_room = across >= CAPTION_HEIGHT
        self._end = length - grid.margin
        self._head = Rect(start, inset, length - 2 * start, CAPTION_HEIGHT)
        self._foot = self._head._replace(y=depth - inset - CAPTION_HEIGHT)
        self._titles = Memo(self._shortened)
        self._ruler = self._frame(self._rulers())

    def captions(self, title: str, detail: str) -> list[Frame]:
        if not self._has_room:
            return []
        # Digits are equally wide, so most sheets need not be measured.
        title = self._titles[title, re.sub("[0-9]", "0", detail)]
        text = f"{title} · {detail}" if title else detail
        return [self._frame(self._pen.text(text, self._head)), self._ruler]

    def _shortened(self, caption: tuple[str, str]) -> str:
        title, detail = " ".join(caption[0].split())[:200], caption[1]
        while title and self._pen.width(f"{title} · {detail}") > self._head.width:
            title = title[:-2] + "…" if len(title) > 2 else ""
        return title

    def _rulers(self) -> list[Item]:
        items: list[Item] = []
        pen, foot, x = self._pen, self._foot, self._foot.x
        for step, steps, label in _RULERS:
            if x + step * steps + MM + pen.width(label) > foot.right:
                break
            bar = Rect(x, foot.center[1] - _BAR_HEIGHT / 2, step * steps, _BAR_HEIGHT)
            items.append(pen.shape(polygon(bar.corners), None, Stroke(INK, 0.25)))
            for index in range(0, steps, 2):
                block = bar._replace(x=x + index * step, width=step)
                items.append(pen.shape(polygon(block.corners), INK))
            items += pen.text(label, foot._replace(x=bar.right + MM))
            x = bar.right + pen.width(label) + 4 * MM
        if items and x + pen.width(self._advice) <= self._end:
            items += pen.text(self._advice, foot._replace(x=x))
        return items

    def _frame(self, items: list[Item]) -> Frame:
        return Frame(self._grid.page, 0, (Group(tuple(items), self._turn),))
