"""Icons and pictures that the cut would take away."""

from collections.abc import Iterator

from cardgen._assets.icons import ICON_BOX
from cardgen._core.cut_shapes import clearance, corners_of, cut_outline
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect, Transform, bounds_of, flattened
from cardgen._core.units import MM, in_mm
from cardgen._core.wording import Worded
from cardgen._layout.frame import Art, Symbol
from cardgen._layout.paints import colors_of
from cardgen._preflight.layers import Layer, Stacker

_HAIR = 0.3 * MM
_WATERMARK = 0.5
"""Anything fainter than this is a backdrop."""
_BACKDROP = 0.6
"""A picture that spans this much of a side is one too."""
_GRID = 24
_HINT = "Move it inward, or make it smaller." + Worded(
    ' If it is meant to be cut, give it role="decoration".'
)


def off_card(layer: Layer, stacker: Stacker, trim: Rect, shape: str) -> Problem | None:
    item = layer.item
    assert isinstance(item, Art | Symbol)
    name = item.picture.path.name if isinstance(item, Art) else item.icon.name
    box = item.visible if isinstance(item, Art) else item.box
    if layer.transform:
        box = bounds_of(map(layer.transform.apply, box.corners))
    if item.role in ("decoration", "background"):
        return None
    if not _area(box.overlap(trim)):
        hint = Worded(
            "Correct its x and y, which are in mm from the corner of the element round it.",
            "Move it onto the card.",
        )
        return Problem("off-card", f"'{name}' lies wholly off the card", hint, item.origin)
    seen = layer.bounds.overlap(trim)
    spans = max(seen.width / trim.width, seen.height / trim.height)
    if _strength(layer) < _WATERMARK or (isinstance(item, Art) and spans > _BACKDROP):
        return None
    if _area(seen) < _area(layer.bounds) / 2 and spans <= _BACKDROP:
        return Problem("off-card", f"'{name}' lies mostly off the card", _HINT, item.origin)
    # A straight cut is plain to see in a layout, so crossing it a little is taken as meant.
    is_oversize = spans > _BACKDROP and trim.overhang(box) > _HAIR
    if item.role != "text" and (shape == "rectangle" or is_oversize):
        return None
    cut = corners_of(cut_outline(shape, trim))
    if min(clearance(cut, corner) for corner in layer.bounds.corners) > -_HAIR:
        return None
    depth = -min((clearance(cut, point) for point in _ink(layer, stacker)), default=0)
    message = f"'{name}' crosses the cut by {in_mm(depth, 1)} mm"
    return Problem("off-card", message, _HINT, item.origin) if depth > _HAIR else None


def _area(box: Rect) -> float:
    return box.width * box.height


def _strength(layer: Layer) -> float:
    if not isinstance(layer.item, Symbol):
        return layer.opacity
    return layer.opacity * max(color.alpha for color in colors_of(layer.item.fill))


def _ink(layer: Layer, stacker: Stacker) -> Iterator[Point]:
    """Points on the card that it draws on, among them the outermost."""
    if isinstance(item := layer.item, Symbol):
        place = Transform.between(ICON_BOX, item.box).then(layer.transform or Transform())
        points = (place.apply(at) for contour in item.icon.outline for at in flattened(contour, 2))
        yield from filter(layer.shows, points)
        return
    x, y, width, height = layer.bounds
    shares = [(step + 0.5) / _GRID for step in range(_GRID)]
    points = ((x + width * across, y + height * down) for across in shares for down in shares)
    yield from (at for at in points if stacker.own_color(layer, at).alpha > layer.opacity / 2)
