"""A frame as a flat stack that can say which colour lies at a point, without rendering it."""

import itertools
import math
from functools import lru_cache

from cardgen._assets.icons import ICON_BOX
from cardgen._assets.thumbnails import color_in
from cardgen._core.colors import CLEAR, WHITE, Color
from cardgen._core.geometry import (
    Outline,
    Point,
    Rect,
    Transform,
    bounds_of,
    flattened,
    outline_bounds,
)
from cardgen._core.memo import Memo
from cardgen._layout.bent_glyphs import bent_bounds
from cardgen._layout.frame import (
    Art,
    GlyphRun,
    Group,
    Item,
    Leaf,
    Mask,
    Miniature,
    Repeat,
    Shadow,
    Shape,
    Symbol,
    TextBlock,
)
from cardgen._preflight.blending import blended
from cardgen._template.attribute_values import Gradient, Paint
from cardgen._text.shaping import Word


class Layer:
    __slots__ = (
        "blend",
        "bottom",
        "bounds",
        "clips",
        "is_shown",
        "item",
        "left",
        "masks",
        "opacity",
        "right",
        "top",
        "transform",
    )

    def __init__(
        self,
        item: Leaf | Repeat,
        bounds: Rect,
        transform: Transform | None = None,
        opacity: float = 1.0,
        clips: tuple[tuple[Outline, Transform | None], ...] = (),
        masks: tuple[tuple[Mask, Transform | None], ...] = (),
        blend: str | None = None,
        is_shown: bool = False,
    ) -> None:
        self.item = item
        self.bounds = bounds
        """On the card, after turning and clipping."""
        x, y, width, height = bounds
        self.left, self.top, self.right, self.bottom = x, y, x + width, y + height
        self.transform = transform
        self.opacity = opacity
        self.clips = clips
        self.is_shown = is_shown
        """Whether it is of another card's face, and so is not this card's to answer for."""
        self.masks = masks
        self.blend = blend

    def strength(self, point: Point) -> float:
        """How much of it the masks let through at this point on the card."""
        return math.prod(_let_through(mask, _undone(turn, point)) for mask, turn in self.masks)

    def mixing(self, color: Color, under: Color) -> Color:
        """What one of its colours paints with over `under`."""
        return blended(self.blend, color, under) if self.blend else color

    def shows(self, point: Point) -> bool:
        """Whether this point on the card is inside all the layer's clips."""
        return all(is_inside(clip, _undone(turn, point)) for clip, turn in self.clips)


def touching(area: Rect, layers: list[Layer]) -> list[Layer]:
    left, top, width, height = area
    right, bottom = left + width, top + height
    return [
        layer
        for layer in layers
        if layer.top < bottom and top < layer.bottom
        if layer.left < right and left < layer.right
    ]


class Stacker:
    def __init__(self) -> None:
        self._known: dict[Item, list[Layer]] = {}
        self._in_groups: dict[tuple[object, ...], tuple[Rect | None, dict[Layer, Layer]]] = {}
        self._tops: Memo[Word, float] = Memo(_top)
        self._bottoms: Memo[Word, float] = Memo(_bottom)

    def all_ink(self, block: TextBlock) -> Rect:
        return bent_bounds(block.runs, block.bend.curve) if block.bend else self.ink_of(block.runs)

    def ink_of(self, runs: tuple[GlyphRun, ...]) -> Rect:
        """From the highest accent to the lowest tail."""
        top_of, bottom_of = self._tops.__getitem__, self._bottoms.__getitem__
        left = top = math.inf
        right = bottom = -math.inf
        for run in runs:
            x, y, size, words = run.x, run.y, run.size, run.words
            end = x + run.width
            high, low = y + size * min(map(top_of, words)), y + size * max(map(bottom_of, words))
            left, right = x if x < left else left, end if end > right else right
            top, bottom = high if high < top else top, low if low > bottom else bottom
        return Rect(left, top, right - left, bottom - top)

    def layers(self, items: tuple[Item, ...]) -> list[Layer]:
        """From the bottom up."""
        stack: list[Layer] = []
        for item in items:
            if (own := self._known.get(item)) is None:
                if isinstance(item, Group):
                    own = self._grouped(item)
                elif isinstance(item, TextBlock) and item.runs:
                    own = [Layer(item, self.all_ink(item))]
                else:
                    own = [Layer(item, _bounds(item))]
                self._known[item] = own
            stack += own
        return stack

    def color_at(self, layers: list[Layer], point: Point, paper: Color = WHITE) -> Color:
        veils = []
        for layer in reversed(layers):
            veils.append((layer, veil := self.own_color(layer, point)))
            if veil.alpha >= 1 and not layer.blend:
                break
        for layer, veil in reversed(veils):
            paper = over(layer.mixing(veil, paper), paper)
        return paper

    def own_color(self, layer: Layer, point: Point) -> Color:
        x, y, width, height = layer.bounds
        if not (x <= point[0] <= x + width and y <= point[1] <= y + height):
            return CLEAR
        if not layer.shows(point):
            return CLEAR
        opacity = layer.opacity * layer.strength(point) if layer.masks else layer.opacity
        item, point = layer.item, _undone(layer.transform, point)
        color = self._in_repeat(item, point) if isinstance(item, Repeat) else _in_leaf(item, point)
        return color._replace(alpha=color.alpha * opacity)

    def _in_repeat(self, repeat: Repeat, point: Point) -> Color:
        tile, color = self.layers(repeat.items), CLEAR
        reach = repeat.tile.grown(max(repeat.tile.width, repeat.tile.height))
        for x, y in repeat.offsets:
            x, y = point[0] - x, point[1] - y
            if reach.x < x < reach.right and reach.y < y < reach.bottom:
                color = self.color_at(tile, (x, y), color)
        return color

    def _grouped(self, group: Group) -> list[Layer]:
        # Cards share much of a group's content, and its outline, which `_known` keeps alive.
        look = type(group), id(group.clip), group.transform, group.opacity, group.mask, group.blend
        if look not in self._in_groups:
            window = outline_bounds(group.clip) if group.clip is not None else None
            self._in_groups[look] = window, {}
        (window, known), layers = self._in_groups[look], list[Layer]()
        for inner in self.layers(group.items):
            if inner.blend or (layer := known.get(inner)) is None:
                layer = known[inner] = _in_group(inner, group, window, layers)
            layers.append(layer)
        return layers


def _in_group(inner: Layer, group: Group, window: Rect | None, below: list[Layer]) -> Layer:
    bounds, turn = inner.bounds.overlap(window) if window else inner.bounds, group.transform
    clips = inner.clips if group.clip is None else (*inner.clips, (group.clip, None))
    masks = (*inner.masks, (group.mask, None)) if group.mask else inner.masks
    if turn:
        bounds = bounds_of(map(turn.apply, bounds.corners))
        clips = tuple((clip, _then(its_turn, turn)) for clip, its_turn in clips)
        masks = tuple((mask, _then(its_turn, turn)) for mask, its_turn in masks)
    # In a group that is drawn apart, a blend sees only what the group has under it.
    is_apart = group.opacity < 1 or group.mask is not None
    blend = inner.blend if not (inner.blend and is_apart) or touching(bounds, below) else None
    return Layer(
        inner.item,
        bounds,
        _then(inner.transform, turn),
        inner.opacity * group.opacity,
        clips,
        masks,
        group.blend or blend,
        inner.is_shown or isinstance(group, Miniature),
    )


def over(top: Color, under: Color) -> Color:
    if top.alpha >= 1 or not top.alpha:
        return top if top.alpha else under
    alpha = top.alpha + under.alpha * (1 - top.alpha)
    return under.mixed(top, top.alpha / alpha)._replace(alpha=alpha)


def _let_through(mask: Mask, point: Point) -> float:
    matte = mask.matte
    if isinstance(matte, Shape) and isinstance(matte.fill, Gradient):
        return matte.fill.color_at(matte.box, point).alpha
    is_on_it = matte.box.overhang(Rect(*point, 0, 0)) <= 0
    alpha = _in_leaf(matte, point).alpha if is_on_it else 0
    return 1 - alpha if mask.inverted else alpha


def _then(inner: Transform | None, outer: Transform | None) -> Transform | None:
    return inner.then(outer) if inner and outer else inner or outer


def _undone(transform: Transform | None, point: Point) -> Point:
    return transform.inverse().apply(point) if transform else point


def _top(word: Word) -> float:
    """In ems, downward from the baseline."""
    inks = word.font.inks
    tops = [ink.y - rise for glyph, _, _, _, rise in word.glyphs if (ink := inks[glyph])]
    return min(tops, default=0) / word.font.units


def _bottom(word: Word) -> float:
    inks = word.font.inks
    ends = [ink.y + ink[3] - rise for glyph, _, _, _, rise in word.glyphs if (ink := inks[glyph])]
    return max(ends, default=0) / word.font.units


def _bounds(item: Leaf | Repeat) -> Rect:
    match item:
        case TextBlock():
            return Rect(item.box.x, item.box.y, 0, 0)
        case Shape():
            return outline_bounds(item.outline).grown(item.stroke.width / 2 if item.stroke else 0)
        case Shadow():
            return outline_bounds(item.outline)
        case Symbol():
            return item.box
        case Art():
            return item.visible
        case Repeat():
            return bounds_of(item.offsets).inset(0, -item.tile.width, -item.tile.height, 0)


def _in_leaf(item: Leaf, point: Point) -> Color:
    if isinstance(item, Art):
        return color_in(item.picture, item.box, point)
    if isinstance(item, Symbol):
        inside = is_inside(item.icon.outline, Transform.between(item.box, ICON_BOX).apply(point))
        return _in_paint(item.fill, item.box, point) if inside else CLEAR
    if isinstance(item, Shadow):
        return item.color if is_inside(item.outline, point) else CLEAR
    if isinstance(item, Shape) and item.fill and is_inside(item.outline, point):
        return _in_paint(item.fill, item.box, point)
    if (
        isinstance(item, Shape)
        and item.stroke
        and _distance(item.outline, point) <= item.stroke.width / 2
    ):
        return item.stroke.color
    return CLEAR


def _in_paint(paint: Paint, box: Rect, point: Point) -> Color:
    return paint if isinstance(paint, Color) else paint.color_at(box, point)


@lru_cache(maxsize=1024)
def edges_of(outline: Outline) -> list[tuple[Point, Point, bool]]:
    """Each straight piece, and whether it is drawn: filling closes an open contour unseen."""
    edges = []
    for contour in outline:
        points = flattened(contour)
        edges += [(a, b, True) for a, b in itertools.pairwise(points)]
        edges.append((points[-1], points[0], contour.closed))
    return edges


def is_inside(outline: Outline, point: Point) -> bool:
    x, y = point
    winding = 0
    for (x1, y1), (x2, y2), _ in edges_of(outline):
        if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            winding += 1 if y2 > y1 else -1
    return winding != 0


def _distance(outline: Outline, point: Point) -> float:
    nearest = math.inf
    for (x1, y1), (x2, y2), drawn in edges_of(outline):
        dx, dy = x2 - x1, y2 - y1
        if drawn and (dx or dy):
            along = max(
                0, min(1, ((point[0] - x1) * dx + (point[1] - y1) * dy) / (dx * dx + dy * dy))
            )
            nearest = min(nearest, math.dist(point, (x1 + along * dx, y1 + along * dy)))
    return nearest


def solid_core(shape: Shape) -> Rect | None:
    """A rectangle that the shape covers wholly, if it is convex and opaque."""
    is_opaque = isinstance(shape.fill, Color) and shape.fill.alpha >= 1
    return core_of(shape.outline) if is_opaque else None


def core_of(outline: Outline) -> Rect | None:
    """A rectangle that lies wholly inside the outline, if it is convex."""
    if len(outline) != 1:
        return None
    sides = [(b[0] - a[0], b[1] - a[1]) for a, b, _ in edges_of(outline) if math.dist(a, b) > 1e-6]
    turns = [a[0] * b[1] - a[1] * b[0] for a, b in zip(sides, sides[1:] + sides[:1], strict=True)]
    if not turns or (min(turns) < -1e-6 and max(turns) > 1e-6):
        return None
    bounds = outline_bounds(outline)
    for share in (0.001, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3):
        core = bounds.grown(-share * min(bounds.width, bounds.height))
        if all(is_inside(outline, corner) for corner in core.corners):
            return core
    return None
