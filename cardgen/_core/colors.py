"""Colours as users write them."""

import colorsys
import re
from functools import lru_cache
from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.wording import excerpt, suggest

_HEX = re.compile(r"#([0-9a-f]{3,4})|#?([0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"(rgb|hsl)a?\(([\d\s.,%/]+)\)")


class Color(NamedTuple):
    """sRGB, each part from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @property
    def luminance(self) -> float:
        red, green, blue = map(to_linear, self[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def mixed(self, other: "Color", share: float) -> "Color":
        red, green, blue, alpha = self
        return Color(
            red + (other.red - red) * share,
            green + (other.green - green) * share,
            blue + (other.blue - blue) * share,
            alpha + (other.alpha - alpha) * share,
        )

    def contrast(self, other: "Color") -> float:
        """The WCAG ratio: 1 for equal brightness, 21 for black on white."""
        dark, light = sorted((self.luminance, other.luminance))
        return (light + 0.05) / (dark + 0.05)

    def __str__(self) -> str:
        parts = self if self.alpha < 1 else self[:3]
        return "#" + "".join(f"{round(part * 255):02x}" for part in parts)


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)
CLEAR = Color(0, 0, 0, 0)


def to_linear(part: float) -> float:
    return part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)


def readable_on(background: Color) -> Color:
    return max((BLACK, WHITE), key=background.contrast)


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    key = text.strip().lower()
    if key in ("none", "transparent"):
        return CLEAR
    if match := _HEX.fullmatch(key):
        digits = match[2] or "".join(digit * 2 for digit in match[1])
        return Color(*(byte / 255 for byte in bytes.fromhex(digits)))
    if (match := _FUNCTION.fullmatch(key)) and (color := _from_function(match[1], match[2])):
        return color
    from PIL import ImageColor

    if key in ImageColor.colormap:
        return Color(*(part / 255 for part in ImageColor.getrgb(key)))
    hint = suggest(key, ImageColor.colormap, "Write #rrggbb, rgb(200, 30, 30) or a name like teal.")
    if key.startswith(tuple("“”„‘")):
        hint = "Its quotes are curly. Type straight ones, and turn off smart quotes."
    raise Problem("bad-attribute", f"{excerpt(text)} is not a colour", hint, culprit=text)


def _from_function(name: str, arguments: str) -> Color | None:
    words = re.findall(r"(\d*\.?\d+)(%?)", arguments)
    if len(words) not in (3, 4):
        return None
    scales = (255, 255, 255, 1) if name == "rgb" else (360, 100, 100, 1)
    parts = [
        min(1.0, float(number) / (100 if percent else scale))
        for (number, percent), scale in zip(words, scales, strict=False)
    ]
    if name == "hsl":
        parts[0] = parts[0] if words[0][1] else float(words[0][0]) % 360 / 360
        parts[:3] = colorsys.hls_to_rgb(parts[0], parts[2], parts[1])
    return Color(*parts)
