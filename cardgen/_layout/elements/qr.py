"""<qr>: a QR code, as vectors on a solid ground."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen._core.colors import BLACK, WHITE, Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Outline, Point, Rect, Transform, moved, polygon
from cardgen._core.units import MM
from cardgen._layout.block import Block, Figure, Slot
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.frame import Shape
from cardgen._layout.sizing import NO_PADDING
from cardgen._template import attribute_values as value
from cardgen._template.elements import Element

_NATURAL_SIZE = 20 * MM
_SMALLEST_MODULE = 0.3 * MM
_LEAST_CONTRAST = 4
_SHORTEN = 'Shorten its value, or set correction="low"'


class QrCode(Figure):
    attributes = Block.attributes | {
        "value": value.TEXT,
        "correction": value.choice("low", "medium", "quartile", "high"),
        "quiet-zone": value.whole(0, 20),
        "fill": value.COLOR,
    }
    also_called = ("qrcode", "qr-code")

    def aspect(self, element: Element, context: LayoutContext) -> float:
        return 1

    def natural_height(self, slot: Slot) -> float:
        return _NATURAL_SIZE

    def place(self, slot: Slot, engine: Engine) -> Placed:
        attrs, origin, box = slot.element.attrs, slot.element.origin, slot.box.fitted(1)
        if "value" not in attrs:
            hint = "Give it a value. If only some cards have one, put it inside {% if %}."
            raise Problem("empty-value", "this <qr> has no value, so it is not drawn", hint)
        count, modules = _encoded(attrs["value"], attrs.get("correction", "medium"))
        grid = Rect(0, 0, count, count).grown(attrs.get("quiet-zone", 4))
        # Its colour is not inherited: a dark card's text is light, and a code must be dark.
        ground = _over(attrs.get("fill", WHITE), WHITE)
        ink = _over(attrs.get("color", BLACK), ground)
        squares = moved(modules, Transform.between(grid, box).apply)
        code = Shape(squares, box, ink, None, "code", origin)
        seen = ink.mixed(ground, 1 - attrs.get("opacity", 1))
        faults = _faults(box.width, grid.width, seen, ground)
        paper = self.outline(slot.element, box, NO_PADDING)
        return Placed(
            [Shape(paper, box, ground, None, "background", origin), code],
            [Problem("unscannable-qr", *fault, origin) for fault in faults],
        )


def _over(color: Color, ground: Color) -> Color:
    return ground.mixed(color._replace(alpha=1), color.alpha)


def _faults(size: float, count: float, ink: Color, ground: Color) -> Iterator[tuple[str, str]]:
    if size < (needed := count * _SMALLEST_MODULE) - 0.01:
        message = f"the squares of this <qr> are {size / count / MM:.2f} mm wide, too small to scan"
        yield message, f"Make it {needed / MM:.1f} mm wide and high. {_SHORTEN}, to need less."
    if ink.luminance > ground.luminance or ink.contrast(ground) < _LEAST_CONTRAST:
        message = f"this <qr> is {ink} on {ground}, and scanners need dark on light"
        yield message, "Give it a darker color, or a lighter fill."


@lru_cache(maxsize=256)
def _encoded(text: str, correction: str) -> tuple[int, Outline]:
    """The modules along a side, and the outline of the dark ones."""
    import segno

    # Unless it is told the encoding, a scanner guesses.
    mode, encoding = (None, None) if text.isascii() else ("byte", "utf-8")
    try:
        code = segno.make_qr(text, correction[0], None, mode, None, encoding, eci=bool(mode))
    except segno.DataOverflowError:
        message = f"the value of this <qr> has {len(text):,} characters, more than a code holds"
        raise Problem("bad-attribute", message, f"{_SHORTEN}.", culprit=text) from None
    return len(code.matrix), _traced(code.matrix)


def _traced(rows: Sequence[bytearray]) -> Outline:
    """Neighbours share no edge, so no seam can show between them."""
    dark = {(x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module}
    onward: dict[Point, list[Point]] = {}
    for x, y in sorted(dark):
        corners = Rect(x, y, 1, 1).corners
        for side, neighbour in enumerate(((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))):
            if neighbour not in dark:
                onward.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    outline: Outline = ()
    for start in onward:
        ring = [start]
        while onward[ring[-1]]:
            ring.append(point := onward[ring[-1]].pop())
            if len(ring) > 2 and (ring[-3][0] == point[0] or ring[-3][1] == point[1]):
                del ring[-2]  # It is no corner.
        outline += polygon(ring[:-1]) if ring[1:] else ()
    return outline
