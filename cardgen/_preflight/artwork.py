"""Art that would print blurred or much cropped, and backgrounds that stop at the cut."""

import math
from collections.abc import Iterator

from cardgen._assets.pictures import Picture
from cardgen._core.cut_shapes import corners_of, cut_outline
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect, bounds_of
from cardgen._core.memo import Memo
from cardgen._core.source import Location
from cardgen._core.units import INCH, MM
from cardgen._core.wording import Worded
from cardgen._layout.frame import Art, Frame, Leaf, Repeat, Shape, Symbol, TextBlock
from cardgen._layout.outlines import AT_THE_CUT
from cardgen._layout.size_advice import is_ready_made
from cardgen._model.game import CardFormat
from cardgen._preflight.layers import Layer, Stacker, touching
from cardgen._preflight.off_card import off_card
from cardgen._preflight.thresholds import Thresholds
from cardgen._template.picture_paint import PicturePaint

_WELL_OUTSIDE = 1.9 * MM  # No printer asks for less than 2 mm of bleed.
_SHORTEST_EDGE = 4 * MM
_VISIBLE_DIFFERENCE = 0.06
_MOST_CROPPED = 0.5
"""A square picture, the commonest kind, loses a little less on the default layout."""
_WHOLE_CARD = (0.4, 1.1)
"""The proportions of pictures that full-image shows most of."""
_Probe = tuple[str, list[tuple[Point, Point]]]
_Settled = tuple[list[Problem], list[_Probe]]
"""What holds for a layer on every card that has it."""
_Crossing = tuple[tuple[Layer, ...], Layer, tuple[Layer, ...], tuple[Point, Point]]
"""A layer between those below and above it, with a point on either side of the cut."""


class ArtworkCheck:
    def __init__(self, stacker: Stacker, thresholds: Thresholds) -> None:
        self._stacker = stacker
        self._min_dpi = thresholds.min_dpi
        self._known: dict[tuple[Rect, str], dict[Layer, _Settled]] = {}
        self._breaks = Memo(self._breaks_off)

    def check(self, layers: list[Layer], frame: Frame, form: CardFormat) -> Iterator[Problem]:
        trim, shape = frame.trim, form.shape
        known = self._known.setdefault((trim, shape), {})
        for layer in layers:
            if layer.is_of_other_card:
                continue
            if isinstance(item := layer.item, TextBlock):
                for picture, box, origin in _pictures_of(item):
                    yield from self._resolution(picture, box, origin)
                continue
            if (settled := known.get(layer)) is None:
                settled = known[layer] = self._settle(layer, layers, trim, shape)
            problems, probes = settled
            yield from problems
            if probes and (
                edges := [e for e, pairs in probes if self._stops(layer, layers, pairs)]
            ):
                assert isinstance(item, Art | Shape)
                message = (
                    f"this background stops at the cut ({', '.join(edges)}), short of the bleed"
                )
                yield Problem("short-bleed", message, _bleed_hint(layer), item.origin)

    def _settle(self, layer: Layer, layers: list[Layer], trim: Rect, shape: str) -> _Settled:
        item, problems = layer.item, []
        if isinstance(item, Art | Symbol) and (cut := self._off_card(layer, layers, trim, shape)):
            problems.append(cut)
        for picture, box, origin in _pictures_of(item):
            problems += self._resolution(picture, box, origin)
        if not (isinstance(item, Art) or (isinstance(item, Shape) and item.fill)):
            return problems, []
        if item.role == "placeholder":
            return problems, []
        if isinstance(item, Art) and is_ready_made(item.origin):
            problems += _cropping(item, layer.bounds)
        if layer.top > AT_THE_CUT and trim.overhang(layer.bounds) < -AT_THE_CUT:
            return problems, []
        return problems, _probes(layer.bounds, trim, shape)

    def _off_card(
        self, layer: Layer, layers: list[Layer], trim: Rect, shape: str
    ) -> Problem | None:
        seen = layer.bounds
        if (
            shape == "rectangle"
            and seen.width
            and seen.height
            and trim.overhang(seen) < -AT_THE_CUT
        ):
            return None
        # The mirror images of a finished face are meant for the bleed.
        is_mirrored = isinstance(layer.item, Art) and any(
            each.item is layer.item and each.bounds.overhang(trim) < AT_THE_CUT for each in layers
        )
        return None if is_mirrored else off_card(layer, self._stacker, trim, shape)

    def _resolution(self, picture: Picture, box: Rect, origin: Location) -> Iterator[Problem]:
        if picture.svg or picture.is_crisp or not (box.width and box.height):
            return
        dpi = INCH * min(picture.width / box.width, picture.height / box.height)
        picture = picture.inner[0] if picture.inner else picture
        if dpi < self._min_dpi - 0.5:
            name, factor = picture.path.name, 300 / dpi
            message = f"'{name}' prints at {dpi:.0f} dpi, under {self._min_dpi:g}"
            width, height = (round(side * factor) for side in (picture.width, picture.height))
            hint = f"It will look blurred. For 300 dpi at this size it needs {width} × {height} px."
            yield Problem("low-dpi", message, hint, origin, name)

    def _stops(self, layer: Layer, layers: list[Layer], pairs: list[tuple[Point, Point]]) -> bool:
        layers = [each for each in layers if not isinstance(each.item, TextBlock)]
        at, breaks = layers.index(layer), 0
        for pair in pairs:
            # Few layers come near the cut, and most cards have the same ones there.
            area = bounds_of(pair).grown(AT_THE_CUT)
            below, above = (tuple(touching(area, part)) for part in (layers[:at], layers[at + 1 :]))
            breaks += self._breaks[below, layer, above, pair]
        return breaks >= 2

    def _breaks_off(self, key: _Crossing) -> bool:
        stacker, (below, layer, above, (inside, outside)) = self._stacker, key
        layers = [*below, layer, *above]
        if not stacker.own_color(layer, inside).alpha:
            return False
        if any(stacker.own_color(each, inside).alpha >= 1 for each in above):
            return False
        # A finished image continues into the bleed as its own mirror image.
        if any(stacker.own_color(e, outside).alpha for e in layers if e.item is layer.item):
            return False
        before, after = stacker.color_at(layers, inside), stacker.color_at(layers, outside)
        return math.dist(before, after) > _VISIBLE_DIFFERENCE


def _pictures_of(item: Leaf | Repeat) -> Iterator[tuple[Picture, Rect, Location]]:
    """Each with the box on which the whole of it lies."""
    if isinstance(item, Art):
        yield item.picture, item.box, item.origin
    elif isinstance(item, Shape | Symbol) and isinstance(item.fill, PicturePaint):
        yield item.fill.picture, item.fill.lying_on(item.box), item.origin
    elif isinstance(item, TextBlock):
        for paint, box in [run.fill for run in item.runs if run.fill]:
            if isinstance(paint, PicturePaint):
                yield paint.picture, paint.lying_on(box), item.origin


def _cropping(art: Art, seen: Rect) -> Iterator[Problem]:
    """For a layout that the designer did not write, and so does not know the shape of."""
    lost = 1 - seen.width * seen.height / (art.box.width * art.box.height or 1)
    if _MOST_CROPPED < lost < 1:
        name = art.picture.path.name
        sides = "top and bottom" if art.box.height - seen.height > 1 else "sides"
        message = f"the layout cuts {lost:.0%} off '{name}', at its {sides}"
        hint = (
            "If that loses what matters, crop the picture or add margins to it, until it is "
            f"about {seen.width / seen.height:.1f} times as wide as high."
        )
        if _WHOLE_CARD[0] < art.picture.aspect < _WHOLE_CARD[1] and seen.width > seen.height:
            hint += Worded(
                " Or give --layout full-image.", " Or choose a design that is all picture."
            )
        yield Problem("cropped-image", message, hint, art.origin, name)


def _bleed_hint(layer: Layer) -> str:
    hint = 'Add bleed="true", or a slip of the blade will show what lies under it. '
    if isinstance(layer.item, Art):
        hint = (
            'Give the <image> bleed="extend", which keeps it in place and continues its edges, '
            "or a slip of the blade will show what lies under it. "
        )
    if layer.clips:
        hint += 'An element round it that clips needs bleed="true". '
    return Worded(
        hint + "If it is not meant to reach the edge, give it a width and a height.",
        "Let it run into the bleed, or a slip of the blade will show what lies under it.",
    )


def _probes(box: Rect, trim: Rect, shape: str) -> list[_Probe]:
    if shape == "rectangle":
        return list(_edges_reached(box, trim))
    if box.overhang(trim) > AT_THE_CUT:
        return []  # Less than a whole background: it may cross the cut by design.
    inside, outside = (
        corners_of(cut_outline(shape, trim, outset)) for outset in (-AT_THE_CUT, _WELL_OUTSIDE)
    )
    return [("rim", list(zip(inside, outside, strict=True))[:: 1 + len(inside) // 16])]


def _edges_reached(box: Rect, trim: Rect) -> Iterator[_Probe]:
    """The card's edges at which `box` ends, with points on either side of the cut."""
    on_card = box.overlap(trim)
    shares = (0.1, 0.3, 0.5, 0.7, 0.9)
    sides = (("top", 1, -1), ("right", 0, 1), ("bottom", 1, 1), ("left", 0, -1))
    for name, axis, outward in sides:
        cut = trim[axis + 2] if outward > 0 else 0
        past = (box[axis] + box[axis + 2] * (outward > 0) - cut) * outward
        length = on_card[3 - axis]
        if -AT_THE_CUT < past < _WELL_OUTSIDE and length >= _SHORTEST_EDGE:
            depths = (cut - outward * AT_THE_CUT, cut + outward * _WELL_OUTSIDE)
            alongs = (on_card[1 - axis] + length * share for share in shares)
            pairs = [
                [(along, depth) if axis else (depth, along) for depth in depths] for along in alongs
            ]
            yield name, [(inside, outside) for inside, outside in pairs]
