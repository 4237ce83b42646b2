"""A sheet's cuts as an SVG of the page's size, for a cutting machine."""

from cardgen._core.geometry import Outline, Point
from cardgen._core.units import MM
from cardgen._paint.syntax import number
from cardgen._sheets.guides import placed_outlines
from cardgen._sheets.plan import Sheet

SIGNATURE = "<desc>Cut outlines by cardgen</desc>"


def cut_svg(sheet: Sheet) -> str:
    width, height = map(_millimetres, sheet.grid.page)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}">',
        SIGNATURE,
        '<g fill="none" stroke="#ff0000" stroke-width="0.1">',
        *(f'<path d="{_path(outline)}"/>' for outline in placed_outlines(sheet)),
        "</g>",
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _path(outline: Outline) -> str:
    ((start, segments, _),) = outline
    steps = (("L" if len(points) == 1 else "C") + _points(*points) for points in segments)
    return f"M{_points(start)} {' '.join(steps)} Z"


def _points(*points: Point) -> str:
    return " ".join(_millimetres(part) for point in points for part in point)


def _millimetres(length: float) -> str:
    return number(length / MM)
