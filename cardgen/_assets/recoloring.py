"""A designer's own icon in another colour."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal

from PIL import Image, ImageChops

from cardgen._assets.pictures import Picture
from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point

_SAMPLE = 128
_SAME_COLOR = 40
"""Levels by which the pixels of a picture in one colour may differ."""
_STRAY_SHARE = 0.01
_INK_PIXELS = 64

Ink = Color | Callable[[Point], Color]
"""One colour, or the colour at each place in the unit square."""


def recolored(picture: Picture, ink: Ink, name: str) -> Picture | None:
    """None for a picture in several colours, which no one colour could stand for.

    One in a single colour keeps only its shape. In one of greys, the ink takes the place of black.
    `name` identifies the ink.
    """
    if not (kind := _kind_of(picture)):
        return None
    drawing = picture.svg
    if kind == "flat" and drawing and drawing.shapes is not None and isinstance(ink, Color):
        shapes = [(line, ink._replace(alpha=ink.alpha * old.alpha)) for line, old in drawing.shapes]
        inked = picture.retouched(partial(_inked, _swatch(ink), False), name)
        return inked._replace(svg=drawing.with_shapes(tuple(shapes)))
    return picture.retouched(partial(_inked, _swatch(ink), kind == "grey"), name)


@lru_cache(maxsize=1024)
def _kind_of(picture: Picture) -> Literal["flat", "grey"] | None:
    try:
        image = picture.pixels(_SAMPLE).convert("RGBA")
    except Problem:
        return "flat"  # Painting it reports that.
    # The colour of a nearly clear pixel is arbitrary.
    counts = image.getcolors(image.width * image.height) or []
    pixels = [(count, color) for count, color in counts if isinstance(color, tuple)]
    least = max(color[3] for _, color in pixels) / 2
    seen = [(count, color[:3]) for count, color in pixels if color[3] >= least]
    strays, usual = _STRAY_SHARE * sum(count for count, _ in seen), max(seen)[1]

    def count_where(differs: Callable[[tuple[int, ...]], int]) -> int:
        return sum(count for count, color in seen if differs(color) > _SAME_COLOR)

    if count_where(lambda c: max(abs(a - b) for a, b in zip(c, usual, strict=True))) <= strays:
        return "flat"
    return "grey" if count_where(lambda c: 2 * (max(c) - min(c))) <= strays else None


def _swatch(ink: Ink) -> tuple[int, bytes]:
    side = 1 if isinstance(ink, Color) else _INK_PIXELS
    places = [((x + 0.5) / side, (y + 0.5) / side) for y in range(side) for x in range(side)]
    colors = [ink if isinstance(ink, Color) else ink(place) for place in places]
    return side, bytes(round(255 * part) for color in colors for part in color)


def _inked(swatch: tuple[int, bytes], keeps_white: bool, image: Image.Image) -> Image.Image:
    side, data = swatch
    ink = Image.frombytes("RGBA", (side, side), data)
    # Band by band, so that a faint ink keeps its exact colour.
    *color, strength = (band.resize(image.size, Image.Resampling.BILINEAR) for band in ink.split())
    if keeps_white:
        light = image.convert("L")
        color = [ImageChops.screen(band, light) for band in color]
    alpha = ImageChops.multiply(strength, image.convert("RGBA").getchannel("A"))
    return Image.merge("RGBA", (*color, alpha))
