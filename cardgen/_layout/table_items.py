"""A table's rows as items of a frame: stripes, then cells, then lines."""

from collections.abc import Iterator

from cardgen._core.colors import Color, readable_on
from cardgen._core.geometry import Point, Rect, polygon
from cardgen._layout.context import Placed
from cardgen._layout.engine import Engine
from cardgen._layout.frame import Group, Item, Shape, Stroke
from cardgen._layout.outlines import box_outline
from cardgen._layout.sizing import NO_PADDING
from cardgen._layout.table_fit import TableFit, TableShape
from cardgen._text.style import Style

_CLEAR_CONTRAST = 4.5


def place_rows(fit: TableFit, shape: TableShape, boxes: dict[int, Rect], engine: Engine) -> Placed:
    """`boxes` are those of the rows to show, by their place in the table."""
    table, placed, headers = fit.table, Placed([], []), fit.headers
    if not boxes:
        return placed
    first, last = boxes[min(boxes)], boxes[max(boxes)]
    edges = fit.edges(shape, first)
    whole = Rect(min(edges), first.y, sum(shape.widths), last.bottom - first.y)
    role = table.attrs.get("role", "background")
    for index, room in boxes.items():
        box, row = room._replace(x=whole.x, width=whole.width), fit.rows[index]
        inherited = shape.inherited._replace(cells=fit.places(shape, index, room))
        is_striped = index >= headers and (index - headers) % 2
        fill = table.attrs.get("header-fill" if index < headers else "stripe")
        if fill and (index < headers or is_striped):
            placed.items.append(Shape(polygon(box.corners), box, fill, None, role, row.origin))
            if index < headers and isinstance(fill, Color) and "fill" not in row.attrs:
                inherited = inherited._replace(style=_readable(inherited.style, fill))
        placed.add(engine.place(row, inherited, room, box))
    frame = box_outline(table, whole, NO_PADDING)
    if "radius" in table.attrs:
        placed.items = [Group(tuple(placed.items), clip=frame)]
    if (border := table.attrs.get("border")) and border.width:
        lines = table.attrs.get("lines", "all")
        ends = _inner_lines(fit, lines, boxes, edges)
        outline = tuple(polygon(pair, closed=False)[0] for pair in ends)
        if lines == "all":
            outline += frame
        pen = Stroke(border.color or fit.style.color, border.width, table.attrs.get("dash", ()))
        drawn: Item = Shape(outline, whole, None, pen, role, table.origin)
        placed.items += [drawn] if outline else []
    return placed


def _readable(style: Style, ground: Color) -> Style:
    if ground.alpha < 1 or style.color.contrast(ground) >= _CLEAR_CONTRAST:
        return style
    return style._replace(color=readable_on(ground))


def _inner_lines(
    fit: TableFit, lines: str, boxes: dict[int, Rect], edges: list[float]
) -> Iterator[tuple[Point, Point]]:
    last = max(boxes)
    for index, box in boxes.items():
        is_ruled = index == fit.headers - 1 if lines == "header" else lines != "columns"
        if is_ruled and index < last:
            yield (edges[0], box.bottom), (edges[-1], box.bottom)
        if lines in ("all", "inner", "columns"):
            spanned = {at for cell in fit.cells[index] for at in cell.columns[1:]}
            parted = (edges[at] for at in range(1, fit.count) if at not in spanned)
            yield from (((x, box.y), (x, box.bottom)) for x in parted)
