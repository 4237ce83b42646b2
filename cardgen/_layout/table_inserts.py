"""A table between the paragraphs of a text. It shrinks with the text, padding and all."""

import math

from cardgen._core.geometry import Rect
from cardgen._core.memo import Memo
from cardgen._layout.context import Inherited, LayoutContext, Placed
from cardgen._layout.decoration import decoration_of
from cardgen._layout.engine import Engine
from cardgen._layout.inserts import DrawnInsert
from cardgen._layout.sizing import NO_PADDING
from cardgen._layout.table_fit import TableFit, TableShape
from cardgen._layout.table_items import place_rows

_MARGIN = 0.3
"""Above and below, in sizes."""


class TableInsert(DrawnInsert):
    def __init__(self, fit: TableFit, body: range | None = None) -> None:
        """`body` is the rows to show under the header, if not all."""
        self._fit, self._margin = fit, fit.style.size * _MARGIN
        headers = min(fit.headers, len(fit.rows) - 1)
        self._body = range(headers, len(fit.rows)) if body is None else body
        self._shown = [*range(headers), *self._body]
        self._shapes: Memo[float, TableShape] = Memo(self._shape)
        self.parts = len(self._body)

    def part(self, start: int, stop: int) -> "TableInsert":
        return TableInsert(self._fit, self._body[start:stop])

    def extent(self, room: float) -> tuple[float, float]:
        shape = self._shapes[room]
        height = sum(shape.rows[index].natural for index in self._shown) + 2 * self._margin
        # A word too long for a column of fixed width counts as one too long for the text.
        return max(sum(shape.widths), room + shape.excess if shape.excess else 0), height

    def place(self, box: Rect, scale: float, role: str, context: LayoutContext) -> Placed:
        fit, top, boxes = self._fit, box.y + self._margin * scale, {}
        shape = self._shapes[box.width / scale].scaled(scale)
        for index in self._shown:
            boxes[index] = Rect(box.x, top, box.width, shape.rows[index].natural)
            top = boxes[index].bottom
        placed = place_rows(fit, shape, boxes, Engine(context))
        whole = box.inset(self._margin * scale, 0, self._margin * scale, 0)
        if decoration := decoration_of(fit.table, fit.style.color, whole, NO_PADDING):
            placed.items = decoration.around(placed.items)
        return placed

    def _shape(self, room: float) -> TableShape:
        inherited = Inherited(self._fit.style)
        if math.isinf(room):
            room = sum(claim.natural for claim in self._fit.claims(inherited, 0))
        return self._fit.shape(inherited, room)
