"""How far apart two colours look to different eyes, and to a printer without colour."""

import math
from functools import lru_cache

from cardgen._core.colors import Color, to_linear

_Matrix = tuple[tuple[float, float, float], ...]

# Full dichromacy in linear RGB, from Machado, Oliveira and Fernandes (2009).
VIEWS: dict[str, _Matrix] = {
    "in greyscale": ((0.2126, 0.7152, 0.0722),) * 3,
    "with deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "with protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "with tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_FULL_COLOR: _Matrix = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
_TO_XYZ_OVER_WHITE: _Matrix = (
    (0.4339, 0.3762, 0.1899),
    (0.2126, 0.7152, 0.0722),
    (0.0178, 0.1095, 0.8727),
)
_GREY_APART = 8
_COLOR_APART = 15


def merging_views(first: Color, second: Color) -> set[str] | None:
    """The views in which two colours look alike; None if they do to everyone."""
    if math.dist(_lab(first, _FULL_COLOR), _lab(second, _FULL_COLOR)) < _GREY_APART:
        return None
    return {
        view
        for view, matrix in VIEWS.items()
        if math.dist(_lab(first, matrix), _lab(second, matrix))
        < (_GREY_APART if view == "in greyscale" else _COLOR_APART)
    }


@lru_cache(maxsize=1024)
def _lab(color: Color, view: _Matrix) -> tuple[float, float, float]:
    seen = [max(0, min(1, part)) for part in _times(view, [to_linear(p) for p in color[:3]])]
    x, y, z = (
        math.cbrt(part) if part > 0.008856 else 7.787 * part + 16 / 116
        for part in _times(_TO_XYZ_OVER_WHITE, seen)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def _times(matrix: _Matrix, vector: list[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]
