"""Which of a palette's colours each type of card starts with."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv
from itertools import cycle

from cardgen._core.colors import parse_color
from cardgen._core.values import field_key

_HUES = {
    name: hue
    for hue, names in {
        355: "fire flame lava blood",
        215: "water sea ocean",
        135: "earth nature grass forest plant wood",
        185: "air wind sky ice frost",
        35: "lightning electric thunder light sun desert",
        270: "poison dark darkness shadow death psychic",
    }.items()
    for name in names.split()
}
"""In degrees, for the types that everyone expects in a certain colour."""


def type_colors(kinds: Sequence[str], palette: Sequence[str]) -> dict[str, str]:
    """Fire is red and water blue. The rest take the remaining colours in turn."""
    expected: dict[str, str] = {}
    for kind in kinds:
        if (hue := _HUES.get(field_key(kind))) is not None:
            nearest = _nearest(hue, palette)
            if nearest not in expected.values():
                expected[kind] = nearest
    taken = list(expected.values())
    rest = cycle([*(color for color in palette if color not in taken), *taken])
    return {kind: expected.get(kind) or next(rest) for kind in kinds}


def _nearest(hue: int, palette: Sequence[str]) -> str:
    def distance(text: str) -> tuple[bool, float]:
        color = parse_color(text)
        turn, saturation, _ = rgb_to_hsv(color.red, color.green, color.blue)
        is_grey = saturation < 0.4
        return is_grey, abs((turn * 360 - hue + 180) % 360 - 180)

    return min(palette, key=distance)
