"""What shows where to cut, fold and join a sheet."""

from cardgen._core.colors import BLACK, WHITE
from cardgen._core.geometry import Outline, Point, Rect, Transform, polygon, shifted
from cardgen._core.units import MM
from cardgen._layout.frame import Frame, Group, Item, Stroke
from cardgen._sheets.grid import SheetGrid
from cardgen._sheets.marks import CutMark, cut_lines, cut_marks, edge_marks, fold_line
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.page_text import INK, PageText
from cardgen._sheets.plan import Sheet
from cardgen._sheets.tiles import JOIN_HEIGHT

_LINE = Stroke(BLACK, 0.3)
_RIM = Stroke(WHITE, 0.9)  # Keeps a mark visible on a dark bleed.
_FOLD = Stroke(BLACK, 0.5, (3 * MM, 1.5 * MM))
_MARKERS = {"corners": cut_marks, "edges": edge_marks, "lines": cut_lines}
_TURNS = {"top": 0, "right": 90, "bottom": 180, "left": 270}
_ARROW = 2 * MM


def guides(sheet: Sheet, is_back: bool, options: PrintOptions, pen: PageText) -> Frame:
    grid, style = sheet.grid, options.marks
    if sheet.stock.shape != "rectangle" and style != "none":
        style = "outline"
    marks = _MARKERS[style](grid, len(sheet.pieces)) if style in _MARKERS else []
    if is_back or grid.fold:
        marks = ([] if is_back else marks) + _seen_from_behind(marks, grid, options)
    items: list[Item] = [
        pen.lines((mark[:2] for mark in marks if mark.on_bleed), _RIM),
        pen.lines((mark[:2] for mark in marks), _LINE),
    ]
    if style == "outline" and not is_back:
        # Just outside the cut, so that none of it stays on the piece.
        outlines = sum(placed_outlines(sheet, _RIM.width / 2), ())
        items += [pen.shape(outlines, None, _RIM), pen.shape(outlines, None, _LINE)]
    if grid.fold:
        items.append(pen.lines([fold_line(grid)], _FOLD))
    if sheet.tile and not is_back:
        items += [_joining_mark(grid, edge, name, pen) for edge, name in sheet.tile.joins]
    return Frame(grid.page, 0, tuple(items))


def placed_outlines(sheet: Sheet, outset: float = 0) -> list[Outline]:
    """Each piece's cut, on the page of fronts."""
    outline, boxes = sheet.outline(outset), map(sheet.grid.box, range(len(sheet.pieces)))
    return [shifted(outline, box.x, box.y) for box in boxes]


def _seen_from_behind(
    marks: list[CutMark], grid: SheetGrid, options: PrintOptions
) -> list[CutMark]:
    """Backs drift a little, so a mark on their bleed could end up on a card."""

    def turned(point: Point) -> Point:
        return options.back_of(Rect(*point, 0, 0), grid).box.center

    return [CutMark(turned(m.start), turned(m.end), False) for m in marks if not m.on_bleed]


def _joining_mark(grid: SheetGrid, edge: str, neighbour: str, pen: PageText) -> Item:
    """Two arrows that meet the neighbour's, and its name. Drawn as if at the top, then turned."""
    box, turn = grid.box(0), _TURNS[edge]
    length, depth = (box.height, box.width) if turn % 180 else (box.width, box.height)
    x, y = box.center
    cut = y - depth / 2
    strip = Rect(x - length / 2, cut - grid.bleed - JOIN_HEIGHT, length, JOIN_HEIGHT)
    items = pen.text(f"joins {neighbour}", strip, "center")
    if edge == "bottom":
        items = [Group(tuple(items), Transform.about(strip.center, 180))]
    for at in (x - length / 3, x + length / 3):
        tip, base = cut - _RIM.width, strip.center[1]
        arrow = polygon([(at, tip), (at - _ARROW / 2, base), (at + _ARROW / 2, base)])
        items.append(pen.shape(arrow, INK, Stroke(WHITE, 0.4, rounded=True)))
    return Group(tuple(items), Transform.about(box.center, turn))
