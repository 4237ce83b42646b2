"""Bounds on the colours in an area. They clear most texts at once, without a look at any letter."""

import math
from typing import NamedTuple

from cardgen._assets.pictures import Picture
from cardgen._assets.thumbnails import pixel_at, thumbnail
from cardgen._core.colors import CLEAR, WHITE, Color
from cardgen._core.geometry import Outline, Rect, Transform, bounds_of
from cardgen._core.memo import Memo
from cardgen._layout.frame import Art, Repeat, Shadow, Shape, Symbol
from cardgen._preflight.insides import clear_of_edges, core_of, edge_crosses, is_inside
from cardgen._preflight.layers import (
    Layer,
    Stacker,
)
from cardgen._template.attribute_values import Gradient, Paint
from cardgen._template.picture_paint import PicturePaint


class ColorRange(NamedTuple):
    """The least and the most of each part of the colours."""

    least: Color
    most: Color

    def patchy(self) -> "ColorRange":
        """The same colours, with gaps."""
        return ColorRange(Color(*self.least[:3], 0), self.most)


_NOTHING = ColorRange(CLEAR, CLEAR)


class ColorRanges:
    def __init__(self, stacker: Stacker) -> None:
        self._stacker = stacker
        self._cores: Memo[Shape, Rect | None] = Memo(_solid_core)
        self._patterns: Memo[Repeat, ColorRange] = Memo(self._pattern)
        self._backdrops = Memo(_backdrop)

    def roughly(self, layers: list[Layer], area: Rect) -> ColorRange | None:
        """At least what `on_paper` gives, if the top layer alone fills the area. Cards share it."""
        backdrop = self._backdrops[layers[-1]] if layers else None
        return backdrop[1] if backdrop and backdrop[0].overhang(area) <= 0 else None

    def of(self, layer: Layer, area: Rect) -> ColorRange:
        if _misses(layer, area):
            return _NOTHING
        colors = self._own(layer, _undone(layer.transform, area))
        if layer.opacity < 1:
            colors = ColorRange(*(end._replace(alpha=end.alpha * layer.opacity) for end in colors))
        if layer.blend and colors.most.alpha:
            return ColorRange(CLEAR, WHITE._replace(alpha=colors.most.alpha))
        is_cut = layer.masks or (layer.clips and may_clip(layer, area))
        return colors.patchy() if is_cut else colors

    def most_opacity(self, layer: Layer, area: Rect) -> float:
        """As `of` has it, but a photograph need not be decoded to tell."""
        if isinstance(layer.item, Art) and not layer.item.picture.may_be_clear:
            return 0 if _misses(layer, area) else layer.opacity
        return self.of(layer, area).most.alpha

    def on_paper(self, layers: list[Layer], area: Rect) -> ColorRange:
        veils = []
        for layer in reversed(layers):
            if (veil := self.of(layer, area)).least.alpha >= 1:
                ground = veil
                break
            if veil.most.alpha:
                veils.append(veil)
        else:
            ground = ColorRange(WHITE, WHITE)
        for veil in reversed(veils):
            ground = _hull(
                [
                    Color(*under.mixed(top, alpha)[:3], 1)
                    for under, top in zip(ground, veil, strict=True)
                    for alpha in (veil.least.alpha, veil.most.alpha)
                ]
            )
        return ground

    def _own(self, layer: Layer, area: Rect) -> ColorRange:
        match item := layer.item:
            case Shape(fill=Color() as fill) if self._is_solid_over(item, area):
                return ColorRange(fill, fill)
            case Shape(fill=fill) if fill:
                return _filled(item.outline, fill, item.box, area)
            case Shape(stroke=stroke) if stroke:
                is_near = edge_crosses(item.outline, area.grown(stroke.width / 2))
                return ColorRange(stroke.color, stroke.color).patchy() if is_near else _NOTHING
            case Shadow():
                return _filled(item.outline, item.color, area, area)
            case Symbol():
                return _of_paint(item.fill, item.box, area).patchy()
            case Art():
                return _of_picture(item.picture, item.box, item.visible, area)
            case Repeat():
                return self._patterns[item]
        return _NOTHING

    def _is_solid_over(self, shape: Shape, area: Rect) -> bool:
        core = self._cores[shape]
        return core is not None and core.overhang(area) <= 0

    def _pattern(self, repeat: Repeat) -> ColorRange:
        ranges = [self.of(layer, layer.bounds) for layer in self._stacker.layers(repeat.items)]
        if not (ranges := [colors for colors in ranges if colors.most.alpha]):
            return _NOTHING
        least, most = _hull([end for colors in ranges for end in colors])
        alpha = 1 - math.prod(1 - colors.most.alpha for colors in ranges)
        return ColorRange(least, most._replace(alpha=alpha)).patchy()


def _solid_core(shape: Shape) -> Rect | None:
    """A rectangle that the shape covers wholly, if it is convex and opaque."""
    is_opaque = isinstance(shape.fill, Color) and shape.fill.alpha >= 1
    return core_of(shape.outline) if is_opaque else None


def _backdrop(layer: Layer) -> tuple[Rect, ColorRange] | None:
    """Where a shape hides all that is under it, and the colours of the whole of it."""
    shape = layer.item
    is_altered = layer.transform or layer.clips or layer.masks or layer.blend or layer.opacity < 1
    if is_altered or not isinstance(shape, Shape) or not (shape.box.width and shape.box.height):
        return None
    if isinstance(fill := shape.fill, Gradient):
        colors = _hull([color for _, color in fill.stops])
    elif isinstance(fill, Color):
        colors = ColorRange(fill, fill)
    else:
        return None
    return (core, colors) if colors.least.alpha >= 1 and (core := core_of(shape.outline)) else None


def may_clip(layer: Layer, area: Rect) -> bool:
    for clip, turn in layer.clips:
        own = _undone(turn, area)
        if (clear := clear_of_edges(clip)) and clear.overhang(own) < 0:
            continue
        if edge_crosses(clip, own) or not is_inside(clip, own.center):
            return True
    return False


def _misses(layer: Layer, area: Rect) -> bool:
    """Whether the area lies outside its bounds, or outside one of its clips."""
    x, y, width, height = area
    if y > layer.bottom or y + height < layer.top or x > layer.right or x + width < layer.left:
        return True
    for clip, turn in layer.clips:
        own = _undone(turn, area)
        if (clear := clear_of_edges(clip)) and clear.overhang(own) < 0:
            continue
        if not is_inside(clip, own.center) and not edge_crosses(clip, own):
            return True
    return False


def _undone(turn: Transform | None, area: Rect) -> Rect:
    return bounds_of(map(turn.inverse().apply, area.corners)) if turn else area


def _hull(colors: list[Color]) -> ColorRange:
    parts = list(zip(*colors, strict=True))
    return ColorRange(Color(*map(min, parts)), Color(*map(max, parts)))


def _filled(outline: Outline, paint: Paint, box: Rect, area: Rect) -> ColorRange:
    if edge_crosses(outline, area):
        return _of_paint(paint, box, area).patchy()
    return _of_paint(paint, box, area) if is_inside(outline, area.center) else _NOTHING


def _of_paint(paint: Paint, box: Rect, area: Rect) -> ColorRange:
    if isinstance(paint, PicturePaint):
        whole = paint.lying_on(box)
        return _of_picture(paint.picture, whole, whole, area)
    if not isinstance(paint, Gradient):
        return ColorRange(paint, paint)
    if not (box.width and box.height):
        return _NOTHING
    unit = bounds_of(map(paint.placed_on(box).inverse().apply, area.corners))
    first, last = unit.x, unit.right
    if paint.angle is None:
        first = math.hypot(max(unit.x, 0, -unit.right), max(unit.y, 0, -unit.bottom))
        last = max(math.hypot(*corner) for corner in unit.corners)
    between = [color for offset, color in paint.stops if first <= offset <= last]
    return _hull([paint.color_along(first), paint.color_along(last), *between])


def _of_picture(picture: Picture, box: Rect, visible: Rect, area: Rect) -> ColorRange:
    image = thumbnail(picture)
    (left, top), (right, bottom) = (pixel_at(image, box, at) for at in area.corners[::2])
    extremes = image.crop((left, top, right + 1, bottom + 1)).getextrema()
    ends = zip(*extremes, strict=True)
    colors = ColorRange(*(Color(*(part / 255 for part in end)) for end in ends))
    return colors if visible.overhang(area) <= 0 else colors.patchy()
