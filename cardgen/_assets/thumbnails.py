"""The colours of a picture, roughly, for whatever must know them before it is painted."""

from functools import lru_cache

from PIL import Image

from cardgen._assets.pictures import Picture
from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect, Transform

_THUMBNAIL_WIDTH = 96
_FRAME_WIDTH = 240
"""For a picture with clear parts, whose edges may run close to letters."""


@lru_cache(maxsize=256)
def thumbnail(picture: Picture) -> Image.Image:
    try:
        return picture.pixels(_FRAME_WIDTH if picture.may_be_clear else _THUMBNAIL_WIDTH)
    except Problem:
        return Image.new("RGBA", (1, 1))  # Painting it will report the problem.


def pixel_at(image: Image.Image, box: Rect, point: Point) -> tuple[int, int]:
    """When the image lies on `box`."""
    x, y = Transform.between(box, Rect(0, 0, *image.size)).apply(point)
    return max(0, min(image.width - 1, int(x))), max(0, min(image.height - 1, int(y)))


def color_in(picture: Picture, box: Rect, point: Point) -> Color:
    image = thumbnail(picture)
    return _color(image, pixel_at(image, box, point))


@lru_cache(maxsize=256)
def average_color(picture: Picture) -> Color:
    return _color(thumbnail(picture).resize((1, 1), Image.Resampling.BOX), (0, 0))


def _color(image: Image.Image, place: tuple[int, int]) -> Color:
    pixel = image.getpixel(place)
    assert isinstance(pixel, tuple)
    return Color(*(part / 255 for part in pixel))
