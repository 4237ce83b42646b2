"""A board that is larger than the page, as equal tiles of one sheet each. Pure arithmetic."""

import math
from typing import NamedTuple

from cardgen._core.cut_shapes import corners_of, cut_outline, part_within
from cardgen._core.findings import OptionError
from cardgen._core.geometry import Outline, Rect, polygon, shifted
from cardgen._core.units import MM, STANDARD_BLEED, Size, in_mm
from cardgen._sheets.grid import CAPTION_HEIGHT, SheetGrid, pages_of, room_on
from cardgen._sheets.options import PrintOptions

JOIN_HEIGHT = 3.5 * MM
"""The room for joining marks, outside the bleed."""
_SMALLEST_TILE = 30 * MM
_NEIGHBOURS = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}


class Tile(NamedTuple):
    name: str
    """As on a map: B1 is to the right of A1, and A2 below it."""
    window: Rect
    """The part of the board that it shows."""
    outline: Outline | None
    """Where it is cut, if the board is not a rectangle."""
    joins: tuple[tuple[str, str], ...]
    """Each edge that meets another tile, with that tile's name."""


def plan_tiles(board: Size, shape: str, options: PrintOptions) -> tuple[SheetGrid, list[Tile]]:
    """The fewest tiles, and the grid that holds one of them."""
    bleed = STANDARD_BLEED if options.widest_bleed is None else options.widest_bleed
    border = 2 * (bleed + JOIN_HEIGHT + CAPTION_HEIGHT)
    ways = [
        (math.ceil(board.width / width), math.ceil(board.height / height), page, fold)
        for page in pages_of(options.paper_size, options.orientation)
        for fold in options.folds
        for width, height in [[side - border for side in room_on(page, options.margin, fold)]]
        if min(width, height) >= _SMALLEST_TILE
    ]
    if not ways:
        raise OptionError(
            f"Paper of {options.paper_size} with a margin of {in_mm(options.margin)} mm has no "
            "room for a board's tiles. Choose larger paper, or less margin or bleed."
        )
    columns, rows, page, fold = min(ways, key=lambda way: way[0] * way[1])
    size = Size(board.width / columns, board.height / rows)
    grid = SheetGrid(page, size, options.margin, bleed, 1, 1, 2 * bleed, fold)
    return grid, _tiles(board, shape, columns, rows)


def _tiles(board: Size, shape: str, columns: int, rows: int) -> list[Tile]:
    width, height = board.width / columns, board.height / rows
    whole = corners_of(cut_outline(shape, Rect(0, 0, *board)))
    windows = {
        (column, row): Rect(column * width, row * height, width, height)
        for row in range(rows)
        for column in range(columns)
    }
    # The corners of a large round board hold nothing.
    windows = {at: box for at, box in windows.items() if part_within(whole, box.grown(-0.01))}
    tiles = []
    for (column, row), window in windows.items():
        beside = {edge: (column + x, row + y) for edge, (x, y) in _NEIGHBOURS.items()}
        joins = tuple((edge, _name(*at)) for edge, at in beside.items() if at in windows)
        part = shifted(polygon(part_within(whole, window)), -window.x, -window.y)
        tiles.append(
            Tile(_name(column, row), window, None if shape == "rectangle" else part, joins)
        )
    return tiles


def _name(column: int, row: int) -> str:
    laps, letter = divmod(column, 26)
    return f"{chr(ord('A') + letter) * (laps + 1)}{row + 1}"
