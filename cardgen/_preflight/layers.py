"""A frame as a flat stack that can say which colour lies at a point, without rendering it."""

import math

from cardgen._assets.icons import ICON_BOX
from cardgen._assets.thumbnails import color_in
from cardgen._core.colors import CLEAR, WHITE, Color
from cardgen._core.geometry import (
    Outline,
    Point,
    Rect,
    Transform,
    bounds_of,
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
from cardgen._layout.paints import paint_at
from cardgen._preflight.blending import blended
from cardgen._preflight.insides import distance_to, is_inside
from cardgen._template.attribute_values import Gradient
from cardgen._text.shaping import Word


class Layer:
    __slots__ = (
        "blend",
        "bottom",
        "bounds",
        "clips",
        "is_of_other_card",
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
        is_of_other_card: bool = False,
    ) -> None:
        self.item = item
        self.bounds = bounds
        """On the card, after turning and clipping."""
        x, y, width, height = bounds
        self.left, self.top, self.right, self.bottom = x, y, x + width, y + height
        self.transform = transform
        self.opacity = opacity
        self.clips = clips
        self.is_of_other_card = is_of_other_card
        """Then it is shown by a <face>, and is not this card's to answer for."""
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
        inner.is_of_other_card or isinstance(group, Miniature),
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
        return paint_at(item.fill, item.box, point) if inside else CLEAR
    if isinstance(item, Shadow):
        return item.color if is_inside(item.outline, point) else CLEAR
    if isinstance(item, Shape) and item.fill and is_inside(item.outline, point):
        return paint_at(item.fill, item.box, point)
    if (
        isinstance(item, Shape)
        and item.stroke
        and distance_to(item.outline, point) <= item.stroke.width / 2
    ):
        return item.stroke.color
    return CLEAR
