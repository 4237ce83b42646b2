"""`color` on a picture of the designer's own."""

from functools import lru_cache, partial

from cardgen._assets.pictures import Picture
from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.source import Location
from cardgen._files.folders import BUNDLED
from cardgen._template.attribute_values import Paint


@lru_cache(maxsize=1024)
def in_color(picture: Picture, paint: Paint) -> Picture | None:
    """None if it has several colours of its own, which it then keeps."""
    from cardgen._assets.recoloring import recolored

    ink = paint if isinstance(paint, Color) else partial(paint.color_at, Rect(0, 0, 1, 1))
    return recolored(picture, ink, f"in {paint!r}")


def color_not_applied(picture: Picture, origin: Location) -> Problem:
    message = f"'{picture.path.name}' has several colours of its own, so color does not change it"
    hint = "Remove the color, or save the picture in one colour or in black and white."
    return Problem("not-applied", message, hint, origin)


def is_offered(origin: Location) -> bool:
    """Whether it is a bundled layout's, which gives every icon a colour in case it needs one."""
    return origin.file.is_relative_to(BUNDLED / "templates")
