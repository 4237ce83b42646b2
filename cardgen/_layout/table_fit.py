"""A table's rows and columns, measured at a width and a size."""

import itertools
import math
from collections.abc import Callable
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.geometry import Rect
from cardgen._layout.context import CellPlace, Extent, Inherited
from cardgen._layout.direction import starts_on_the_right
from cardgen._layout.distribute import Claim, share_out
from cardgen._layout.overflow import does_not_fit, too_high, too_wide
from cardgen._layout.sizing import Sides, given
from cardgen._layout.table_columns import CellClaim, column_claims, column_widths
from cardgen._template.elements import Element
from cardgen._text.lines import TOLERANCE, Setting, set_lines
from cardgen._text.paragraphs import Prose
from cardgen._text.style import Style, Styling

_PADDING_DOWN, _PADDING_ACROSS = 0.2, 0.45
"""In sizes, where no padding is written."""


class Heading(Styling):
    """A kind of cell. The rows at a table's top that hold only these are its header."""


class TableCell(NamedTuple):
    element: Element
    columns: range
    style: Style
    prose: Prose | None


class TableShape(NamedTuple):
    """In the order written. `inherited` says how far the texts have shrunk."""

    inherited: Inherited
    size: float
    widths: list[float]
    rows: list[Claim]
    fault: str | None
    """Why a cell does not hold its text."""
    excess: float
    """How far a word sticks out of its cell."""
    zoom: float = 1.0

    def scaled(self, zoom: float) -> "TableShape":
        """Smaller as a whole."""
        return self._replace(
            inherited=self.inherited._replace(shrink=zoom),
            widths=[width * zoom for width in self.widths],
            rows=[row._replace(natural=row.natural * zoom) for row in self.rows],
            zoom=zoom,
        )

    @property
    def height(self) -> float:
        return sum(row.natural for row in self.rows)


class TableFit:
    def __init__(
        self, table: Element, style: Style, prose_of: Callable[[Element, Style], Prose]
    ) -> None:
        """`style` already includes the table's own settings."""
        self.table, self.style = table, style
        self.rows = table.elements
        self.cells: list[list[TableCell]] = []
        for row in self.rows:
            cells, column, row_style = [], 0, style.inside(row)
            for cell in row.elements:
                columns = range(column, column := column + cell.attrs.get("colspan", 1))
                own = row_style.inside(cell)
                cells.append(TableCell(cell, columns, own, prose_of(cell, own)))
            if column > limits.TABLE_COLUMNS:
                hint = "Use fewer cells in the row, or smaller colspans."
                raise limits.over_limit(
                    "columns in a table", limits.TABLE_COLUMNS, hint, row.origin
                )
            self.cells.append(cells)
        self.count = max((row[-1].columns.stop for row in self.cells if row), default=1)
        self.headers = len(list(itertools.takewhile(_is_header, self.rows)))
        self.is_mirrored = starts_on_the_right(table, "auto")

    def claims(self, inherited: Inherited, room: float) -> list[Claim]:
        wants = []
        for cell in itertools.chain.from_iterable(self.cells):
            element, (_, right, _, left) = cell.element, self._padding(cell, inherited, room)
            least = given(element, "min-width", room) or 0
            texts = (_setting(cell, inherited, width).width for width in (0, math.inf))
            wanted = Extent(*(max(least, text + left + right) for text in texts))
            width, grow = given(element, "width", room), element.attrs.get("grow", 0)
            wants.append(CellClaim(cell.columns, wanted, width, grow))
        return column_claims(wants, self.count)

    def shape(self, inherited: Inherited, room: float, room_down: float = 0) -> TableShape:
        """Heights in % are of `room_down`."""
        widths, rows, faults = column_widths(self.claims(inherited, room), room), [], []
        excess = 0.0
        for row, cells in zip(self.rows, self.cells, strict=True):
            fixed, needed = given(row, "height", room_down), 0.0
            for cell in cells or [self._blank(row)]:
                top, right, bottom, left = self._padding(cell, inherited, room)
                width = max(0, sum(widths[at] for at in cell.columns) - left - right)
                setting = _setting(cell, inherited, width)
                excess = max(excess, setting.width - width - TOLERANCE)
                line = cell.style.line_height.of(cell.style.size) * setting.scale
                needed = max(needed, (setting.height or line) + top + bottom)
                height = math.inf if fixed is None else max(0, fixed - top - bottom)
                faults.append(_fault(cell, setting, width, height))
            least = max(
                needed if fixed is None else fixed, given(row, "min-height", room_down) or 0
            )
            rows.append(Claim(least, least, math.inf if fixed is None else least, 0))
        size = inherited.shrunk(self.style.size)
        return TableShape(inherited, size, widths, rows, next(filter(None, faults), None), excess)

    def row_heights(self, shape: TableShape, room: float) -> list[float]:
        """What is left goes to the rows that `grow`, or else evenly to those of the body."""
        grows = [row.attrs.get("grow", 0) for row in self.rows]
        if any(grows):
            claims = [row._replace(grow=grow) for row, grow in zip(shape.rows, grows, strict=True)]
            return share_out(claims, room)
        free = [math.isinf(row.most) for row in shape.rows]
        if any(free[self.headers :]):
            free[: self.headers] = [False] * self.headers
        extra = max(0, room - shape.height) / max(1, sum(free))
        return [
            row.natural + extra * is_free for row, is_free in zip(shape.rows, free, strict=True)
        ]

    def edges(self, shape: TableShape, box: Rect) -> list[float]:
        """Where each column starts, and where the last ends."""
        reached = itertools.accumulate(shape.widths, initial=0.0)
        return [box.right - far if self.is_mirrored else box.x + far for far in reached]

    def places(self, shape: TableShape, index: int, box: Rect) -> tuple[CellPlace, ...]:
        """Of the cells of a row, whose `box` is as wide as the table's."""
        edges, places = self.edges(shape, box), []
        unzoomed = shape.inherited._replace(shrink=shape.inherited.shrink / shape.zoom)
        for cell in self.cells[index]:
            left, right = sorted((edges[cell.columns.start], edges[cell.columns.stop]))
            outer = Rect(left, box.y, right - left, box.height)
            sides = self._padding(cell, unzoomed, box.width / shape.zoom)
            inner = outer.inset(*(side * shape.zoom for side in sides))
            said = {**self.table.attrs, **self.rows[index].attrs, **cell.element.attrs}
            align = said.get("align", "start")
            # A number has no direction of its own, and must line up with the words of its column.
            if align in ("start", "end"):
                align = "right" if (align == "start") == self.is_mirrored else "left"
            settings: dict[str, object] = {
                name: said[name] for name in ("outline", "role") if name in said
            }
            settings |= {"align": align, "valign": said.get("valign", "middle")}
            places.append(CellPlace(outer, inner, tuple(settings.items())))
        return tuple(places)

    def _blank(self, row: Element) -> TableCell:
        """Gives a row without cells the height of one line."""
        return TableCell(row, range(1), self.style.inside(row), None)

    def _padding(self, cell: TableCell, inherited: Inherited, room: float) -> Sides:
        written = cell.element.attrs.get("padding") or self.table.attrs.get("cell-padding")
        if written:
            top, right, bottom, left = (side.of(room) for side in written)
            return top, right, bottom, left
        size = inherited.shrunk(self.style.size)
        return (size * _PADDING_DOWN, size * _PADDING_ACROSS) * 2


def _is_header(row: Element) -> bool:
    return bool(row.children) and all(isinstance(cell.kind, Heading) for cell in row.elements)


def _setting(cell: TableCell, inherited: Inherited, width: float) -> Setting:
    scale = inherited.shrunk(cell.style.size) / cell.style.size
    return set_lines(cell.prose, width, scale) if cell.prose else Setting([], scale, 0, 0)


def _fault(cell: TableCell, setting: Setting, width: float, height: float) -> str | None:
    if setting.width > width + 2 * TOLERANCE:
        needs = too_wide(setting.width, width)
    elif setting.height > height + TOLERANCE:
        needs = too_high(setting.height, height)
    else:
        return None
    return does_not_fit(cell.element, cell.style.size * setting.scale, needs, " its cell")
