"""What any paint can be asked, be it a colour, a gradient or a picture."""

from cardgen._core.colors import Color
from cardgen._core.geometry import Point, Rect
from cardgen._template.attribute_values import Paint


def colors_of(paint: Paint) -> list[Color]:
    """A picture has its average."""
    return [paint] if isinstance(paint, Color) else [color for _, color in paint.stops]


def paint_at(paint: Paint, box: Rect, point: Point) -> Color:
    """`box` is what it spans."""
    return paint if isinstance(paint, Color) else paint.color_at(box, point)
