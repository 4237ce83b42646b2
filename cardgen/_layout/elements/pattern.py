"""<pattern>: its children, repeated over its box."""

import math

from cardgen._core import limits
from cardgen._core.geometry import Point, Rect, Transform, bounds_of
from cardgen._core.units import MM
from cardgen._layout.block import Block, Slot
from cardgen._layout.context import Extent, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.frame import Group, Item, Repeat
from cardgen._layout.measure import Measure
from cardgen._layout.sizing import given
from cardgen._template import attribute_values as value
from cardgen._template.elements import Element

_DEFAULT_TILE = 10 * MM


class Tiling(Block):
    attributes = Block.attributes | {
        **dict.fromkeys(("tile-width", "tile-height"), value.EXTENT),
        "stagger": value.FLAG,
        "angle": value.ANGLE,
    }
    always_outlined = repeats_content = True

    def clips(self, element: Element) -> bool:
        return True

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        return Extent(0, 0)

    heights = widths

    def place(self, slot: Slot, engine: Engine) -> Placed:
        element, inherited, box, _ = slot
        tile = engine.place_children(element, inherited, _tile_of(element, box))
        return Placed([_repeated(element, tile.items, box, slot.with_bleed)], tile.problems)


def _tile_of(element: Element, box: Rect) -> Rect:
    width, height = (
        given(element, "tile-width", box.width),
        given(element, "tile-height", box.height),
    )
    return Rect(0, 0, width or height or _DEFAULT_TILE, height or width or _DEFAULT_TILE)


def _repeated(element: Element, items: list[Item], box: Rect, area: Rect) -> Item:
    """Tiles over `area`, one of them in the middle of `box` so that the design is symmetric."""
    tile = _tile_of(element, box)
    turn = Transform.about(box.center, element.attrs.get("angle", 0))
    needed = bounds_of(map(turn.inverse().apply, area.corners))
    x, y = box.center[0] - tile.width / 2, box.center[1] - tile.height / 2
    columns = range(
        math.floor((needed.x - x) / tile.width) - 1, math.ceil((needed.right - x) / tile.width) + 1
    )
    rows = range(
        math.floor((needed.y - y) / tile.height) - 1,
        math.ceil((needed.bottom - y) / tile.height) + 1,
    )
    if (columns.stop - columns.start) * (rows.stop - rows.start) > limits.PATTERN_TILES:
        hint = "Make the tiles larger."
        raise limits.over_limit("tiles in a pattern", limits.PATTERN_TILES, hint, element.origin)
    stagger = 0.5 if element.attrs.get("stagger") else 0
    offsets: list[Point] = [
        (x + (column + stagger * (row % 2)) * tile.width, y + row * tile.height)
        for row in rows
        for column in columns
    ]
    repeat = Repeat(tuple(items), tile, tuple(offsets))
    return Group((repeat,), turn) if "angle" in element.attrs else repeat
