"""RGB as press inks, by formula. Coloured inks give the hue and black does the rest of the
darkening, so greys are black ink alone."""

import math
from functools import cache, lru_cache
from typing import Any

from PIL import Image, ImageChops, ImageFilter, ImageMath

from cardgen._core.colors import Color

INK_LIMIT = 2.4
_ABSORBED = ((1, 0.32, 0.06), (0.07, 1, 0.45), (0, 0.05, 1))
"""How much of red, green and blue light is lost to solid cyan, magenta and yellow."""
_SOLID_BLACK = 35
"""How light full black ink looks on coated paper, of 255."""
_DARKEST_HUE = 64
"""Below this, hue fades out, so that noise in a dark picture does not turn into blotches."""
_BLACK_TEXT = 0.25
_REFINEMENTS = 6
_BLACK_FOR_LIGHTNESS = [min(255, round((255 - v) * 255 / (255 - _SOLID_BLACK))) for v in range(256)]


def separated(image: Image.Image) -> Image.Image:
    """A CMYK image in which no pixel passes the ink limit."""
    red, green, blue = bands = image.split()
    lightness = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    full = lightness.point(lambda value: max(value, _DARKEST_HUE))
    lacks = [_share(ImageChops.subtract(lightness, band), full) for band in bands]
    *colors, passed = Image.merge("RGB", lacks).filter(_hue_table()).split()
    black = _share(lightness, passed).point(_BLACK_FOR_LIGHTNESS)
    excess = ImageMath.lambda_eval(_excess, c=colors[0], m=colors[1], y=colors[2], k=black)
    return Image.merge("CMYK", [*(_share(color, excess) for color in colors), black])


@lru_cache(maxsize=1024)
def text_inks(color: Color) -> tuple[float, ...]:
    """Nearly black letters are made black: small type in four inks blurs if the plates shift."""
    if max(color[:3]) <= _BLACK_TEXT:
        return (0, 0, 0, 1)
    swatch = Image.new("RGB", (1, 1), tuple(round(part * 255) for part in color[:3]))
    return tuple(ink / 255 for ink in separated(swatch).tobytes())


def _share(part: Image.Image, whole: Image.Image) -> Image.Image:
    """From 0 to 255, rounded down."""
    share = ImageMath.lambda_eval(lambda v: v["part"] * 255 / v["whole"], part=part, whole=whole)
    return Image.Image.convert(share, "L")


def _excess(inks: dict[str, Any]) -> Any:
    """255 where the coloured inks fit in what black leaves of the limit, and more where not."""
    room = int(INK_LIMIT * 255) - inks["k"]
    return inks["max"]((inks["c"] + inks["m"] + inks["y"]) * 255 / room + 1, 255)


@cache
def _hue_table() -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT.generate(17, _inks_for_hue, channels=4, target_mode="CMYK")


def _inks_for_hue(*lacks: float) -> tuple[float, ...]:
    """Cyan, magenta and yellow for a hue, and the share of its light that they let through.

    Each ink also absorbs light that is another's to control, so each is corrected for the others.
    """
    inks, gain = list(lacks), 1.0
    for _ in range(_REFINEMENTS):
        wanted = [(1 - lacks[light]) / _passed_by_others(inks, light) for light in range(3)]
        gain = max(1, *wanted)
        inks = [1 - share / gain for share in wanted]
    return (*inks, 1 / gain)


def _passed_by_others(inks: list[float], light: int) -> float:
    return math.prod(1 - inks[ink] * _ABSORBED[ink][light] for ink in range(3) if ink != light)
