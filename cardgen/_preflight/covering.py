"""Is any letter hidden: by what is drawn later, by a clip, or by other text?"""

import itertools

from cardgen._core.colors import BLACK, WHITE, Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect
from cardgen._core.source import Location
from cardgen._core.units import MM
from cardgen._core.wording import Worded, excerpt
from cardgen._layout.frame import Shape
from cardgen._layout.size_advice import is_ready_made
from cardgen._preflight.color_ranges import ColorRanges, may_clip
from cardgen._preflight.ink import Cluster, InkedText
from cardgen._preflight.layers import Layer, Stacker, over

_SLACK = 0.1 * MM
_HIDING = 0.7
"""Under a veil as opaque as this, even black on white is too faint."""
_LOST = 2
"""The contrast that such a veil leaves."""
_HAIRLINE = 0.2
"""In sizes. Letters can be read through a thinner line, which may be meant to strike them out."""
_Quad = list[Point]


def covered(
    text: InkedText, above: list[Layer], stacker: Stacker, ranges: ColorRanges
) -> Problem | None:
    for cover in above:
        item = cover.item
        if isinstance(item, Shape) and item.stroke and not item.fill:
            width = item.stroke.width / 2 if item.stroke.outside else item.stroke.width
            if width < _HAIRLINE * text.block.size:
                continue
        if word := _hidden_by(cover, text, stacker, ranges):
            message = f"{_named(text)} is partly hidden by something drawn later{_at(text, word)}"
            origin = getattr(item, "origin", None)
            other = f"the element at {origin}" if origin else "the <pattern>"
            hint = (
                "Shorten, move or narrow the text, or move "
                + Worded(other, "what lies over it")
                + "."
            )
            if isinstance(item, Shape) and item.box.overhang(text.block.box) <= 0 and item.stroke:
                hint = Worded(
                    f"Add padding to {other}, to keep the text clear of its stroke.",
                    "Add padding to the shape round it, to keep the text clear of its border.",
                )
            return Problem("text-covered", message, hint, _to_mend(text, origin))
    return None


def _to_mend(text: InkedText, other: Location | None) -> Location | None:
    """What a designer has put over a ready-made text is theirs to move."""
    is_theirs = other and is_ready_made(text.block.origin) and not is_ready_made(other)
    return other if is_theirs else text.block.origin


def _hidden_by(
    cover: Layer, text: InkedText, stacker: Stacker, ranges: ColorRanges
) -> Cluster | None:
    def is_suspect(area: Rect) -> bool:
        return ranges.most_opacity(cover, area) > _HIDING

    for word in text.clusters(is_suspect):
        marks = itertools.compress(word.marks, map(is_suspect, word.areas))
        points = (point for mark in marks for point in text.within(mark))
        if any(_hides(cover, stacker.own_color(cover, point)) for point in points):
            return word
    return None


def _hides(cover: Layer, color: Color) -> bool:
    if color.alpha <= _HIDING or not cover.blend:
        return color.alpha > _HIDING
    dark, light = (over(cover.mixing(color, under), under) for under in (BLACK, WHITE))
    return dark.contrast(light) < _LOST


def clipped(text: InkedText) -> Problem | None:
    layer = text.layer
    if not (layer.clips or layer.masks):
        return None

    def is_suspect(area: Rect) -> bool:
        return bool(layer.masks) or may_clip(layer, area.grown(-_SLACK))

    def shows(point: Point) -> bool:
        return layer.shows(point) and layer.strength(point) >= 1 - _HIDING

    for word in text.clusters(is_suspect):
        marks = itertools.compress(word.marks, map(is_suspect, word.areas))
        if not all(shows(point) for mark in marks for point in text.within(mark)):
            how = "masks" if layer.masks else "clips"
            message = f"{_named(text)} is cut off by an element that {how} it{_at(text, word)}"
            hint = "Move or shrink the text, or enlarge that element." + Worded(
                ' If meant, mark it role="decoration".'
            )
            return Problem("text-covered", message, hint, text.block.origin)
    return None


def overlap(text: InkedText, other: InkedText) -> Problem | None:
    shared = text.area.overlap(other.area)
    if not (shared.width and shared.height):
        return None
    pairs = itertools.product(_quads(text, shared), _quads(other, shared))
    if all(_parted(a, b) or _parted(b, a) for a, b in pairs):
        return None
    message = f"{_named(text, 24)} runs into {_named(other, 24)}"
    place, either = _to_mend(text, other.block.origin), "Move or narrow one of the two texts."
    hint = Worded(f"Move or narrow this text, or the one at {other.block.origin}.", either)
    return Problem("text-overlap", message, hint if place == text.block.origin else either, place)


def _named(text: InkedText, most: int = 30) -> str:
    return excerpt(text.block.text, most) if text.block.text.strip() else "a line of icons"


def _at(text: InkedText, word: Cluster) -> str:
    if word.run is None:
        return f", at the icon {excerpt(word.text)}"
    return "" if word.text == text.block.text else f", at {excerpt(word.text, 20)}"


def _quads(text: InkedText, window: Rect) -> list[_Quad]:
    """The boxes of the marks that show in the window."""

    def meets(area: Rect) -> bool:
        return min(window.overlap(area)[2:]) > 0

    return [
        text.placed(box.grown(-min(_SLACK, box.width / 4, box.height / 4)).corners, turn)
        for word in text.clusters(meets)
        for (_, box, *_, turn), area in zip(word.marks, word.areas, strict=True)
        if meets(area) and text.layer.shows(area.center)
    ]


def _parted(rectangle: _Quad, other: _Quad) -> bool:
    """Whether a line along one of the rectangle's sides has the two on either hand."""
    for (x1, y1), (x2, y2) in itertools.pairwise(rectangle[:3]):
        own, theirs = (
            [x * (x2 - x1) + y * (y2 - y1) for x, y in quad] for quad in (rectangle, other)
        )
        if max(own) <= min(theirs) or max(theirs) <= min(own):
            return True
    return False
