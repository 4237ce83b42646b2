"""RGB as press inks, by formula. Black ink does all the darkening, so greys have no other."""

from functools import lru_cache
from typing import Any

from PIL import Image, ImageChops, ImageMath

from cardgen.core.colors import Color

INK_LIMIT = 2.4
_SOLID_BLACK = 35
"""How light full black ink looks on coated paper, of 255."""
_DARKEST_HUE = 64
"""Below this, hue fades out, so that noise in a dark picture does not turn into blotches."""
_BLACK_TEXT = 0.25
_BLACK_FOR_LIGHTNESS = [min(255, round((255 - v) * 255 / (255 - _SOLID_BLACK))) for v in range(256)]


def separated(image: Image.Image) -> Image.Image:
    """A CMYK image in which no pixel passes the ink limit."""
    red, green, blue = image.split()
    lightness = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    black = lightness.point(_BLACK_FOR_LIGHTNESS)
    lacks = [ImageChops.subtract(lightness, band) for band in (red, green, blue)]
    divisor = ImageMath.lambda_eval(
        _divisor, c=lacks[0], m=lacks[1], y=lacks[2], k=black, lightness=lightness
    )
    colors = [
        ImageMath.lambda_eval(lambda v: v["lack"] * 255 / v["by"], lack=lack, by=divisor)
        for lack in lacks
    ]
    return Image.merge("CMYK", [*(color.convert("L") for color in colors), black])


@lru_cache(maxsize=1024)
def text_inks(color: Color) -> tuple[float, ...]:
    """Nearly black letters are made black: small type in four inks blurs if the plates shift."""
    if max(color[:3]) <= _BLACK_TEXT:
        return (0, 0, 0, 1)
    swatch = Image.new("RGB", (1, 1), tuple(round(part * 255) for part in color[:3]))
    return tuple(ink / 255 for ink in separated(swatch).tobytes())


def _divisor(bands: dict[str, Any]) -> Any:
    """The lightness, or more where that would leave too much ink. The divisions are whole."""
    room = int(INK_LIMIT * 255) - bands["k"]
    within_limit = (bands["c"] + bands["m"] + bands["y"]) * 255 / room + 1
    return bands["max"](bands["max"](bands["lightness"], _DARKEST_HUE), within_limit)
