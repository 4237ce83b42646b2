"""The cells of a grid that items cover."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image

from cardgen._assets.icons import ICON_BOX
from cardgen._assets.pictures import Picture
from cardgen._core.findings import Problem
from cardgen._core.geometry import Outline, Transform, polygon
from cardgen._layout.frame import Art, Group, Item, Mask, Repeat, Shape, Symbol, TextBlock
from cardgen._layout.glyph_runs import glyph_outlines
from cardgen._layout.stencils import Grid, Rows, shared, united
from cardgen._template.attribute_values import Gradient

_PIXELS = 500
"""Along the longer side of a picture."""
_OPAQUE = [0] * 48 + [255] * 208
"""By alpha. A faint glow or shadow round a figure does not count."""


def silhouette(items: Iterable[Item], place: Transform, grid: Grid) -> Rows:
    """Without shadows, which text may lie on."""
    return united([_covered(item, place, grid) for item in items])


def seen_through(
    rows: Rows, clip: Outline | None, mask: Mask | None, place: Transform, grid: Grid
) -> Rows:
    """What a gradient fades counts whole."""
    rows = rows if clip is None else shared(rows, grid.filled(clip, place))
    if not mask or (isinstance(mask.matte, Shape) and isinstance(mask.matte.fill, Gradient)):
        return rows
    matte = _covered(mask.matte, place, grid)
    if mask.inverted:
        return {row: bits & ~matte.get(row, 0) for row, bits in rows.items()}
    return shared(rows, matte)


def _covered(item: Item, place: Transform, grid: Grid) -> Rows:
    match item:
        case Group():
            place = item.transform.then(place) if item.transform else place
            return seen_through(
                silhouette(item.items, place, grid), item.clip, item.mask, place, grid
            )
        case Repeat():
            return dict.fromkeys(range(grid.rows), grid.bits(0, grid.columns))  # It is clipped.
        case Shape():
            parts = [grid.filled(item.outline, place)] if item.fill else []
            if item.stroke:
                parts.append(grid.grown(grid.edges(item.outline, place), item.stroke.width / 2))
            return united(parts)
        case Symbol():
            return grid.filled(item.icon.outline, Transform.between(ICON_BOX, item.box).then(place))
        case Art():
            rows = grid.filled(polygon(item.visible.corners), place)
            solid = _opaque_pixels(item.picture)
            return shared(rows, grid.marked(solid, item.box, place)) if solid else rows
        case TextBlock():
            rim = item.outline.width if item.outline else 0
            return grid.grown(grid.filled(glyph_outlines(item), place), rim)
    return {}


@lru_cache(maxsize=32)
def _opaque_pixels(picture: Picture) -> Image.Image | None:
    """None if the whole picture counts."""
    if not picture.may_be_clear:
        return None
    try:
        pixels = picture.pixels(max(1, round(_PIXELS * min(1, picture.aspect))))
    except Problem:
        return None  # Painting it reports that.
    if pixels.mode != "RGBA":
        return None
    solid = pixels.getchannel("A").point(_OPAQUE)
    return solid.convert("1", dither=Image.Dither.NONE)
