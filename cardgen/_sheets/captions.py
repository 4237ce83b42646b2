"""A sheet's caption and ruler."""

import re

from cardgen._core.geometry import Rect, Transform, polygon
from cardgen._core.memo import Memo
from cardgen._core.units import INCH, MM
from cardgen._layout.frame import Frame, Group, Item, Stroke
from cardgen._sheets.grid import CAPTION_HEIGHT, SheetGrid
from cardgen._sheets.page_text import INK, PageText

_BAR_HEIGHT = 1.4 * MM
_RULERS = ((10 * MM, 5, "50 mm"), (INCH / 2, 4, "2 in"))
_ADVICE = "If these measure otherwise, print again at 100% (actual size)."


class SheetCaptions:
    def __init__(self, grid: SheetGrid, pen: PageText) -> None:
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
        if items and x + pen.width(_ADVICE) <= self._end:
            items += pen.text(_ADVICE, foot._replace(x=x))
        return items

    def _frame(self, items: list[Item]) -> Frame:
        return Frame(self._grid.page, 0, (Group(tuple(items), self._turn),))
