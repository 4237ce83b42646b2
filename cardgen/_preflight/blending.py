"""The blend modes, by the formulas of PDF and CSS."""

import math
from collections.abc import Callable, Sequence

from cardgen._core.colors import Color

_Parts = Sequence[float]


def blended(mode: str, top: Color, under: Color) -> Color:
    """The colour that `top` paints with over `under`. It keeps its own alpha."""
    if mode in _BY_PART:
        red, green, blue = map(_BY_PART[mode], top[:3], under[:3])
    else:
        red, green, blue = _AS_A_WHOLE[mode](top[:3], under[:3])
    return top.mixed(Color(red, green, blue, top.alpha), under.alpha)


def _hard_light(top: float, under: float) -> float:
    return 2 * top * under if top <= 0.5 else 1 - 2 * (1 - top) * (1 - under)


def _soft_light(top: float, under: float) -> float:
    if top <= 0.5:
        return under - (1 - 2 * top) * under * (1 - under)
    lifted = ((16 * under - 12) * under + 4) * under if under <= 0.25 else math.sqrt(under)
    return under + (2 * top - 1) * (lifted - under)


def _dodge(top: float, under: float) -> float:
    return min(1, under / max(1 - top, 1e-9))


def _light(parts: _Parts) -> float:
    return 0.3 * parts[0] + 0.59 * parts[1] + 0.11 * parts[2]


def _lit_as(parts: _Parts, model: _Parts) -> _Parts:
    light = _light(model)
    steps = [part - _light(parts) for part in parts]
    room = [(light if step < 0 else 1 - light) / abs(step) for step in steps if step]
    return [light + step * min([1, *room]) for step in steps]


_BY_PART: dict[str, Callable[[float, float], float]] = {
    "multiply": lambda top, under: top * under,
    "screen": lambda top, under: top + under - top * under,
    "overlay": lambda top, under: _hard_light(under, top),
    "darken": min,
    "lighten": max,
    "color-dodge": _dodge,
    "color-burn": lambda top, under: 1 - _dodge(1 - top, 1 - under),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda top, under: abs(top - under),
    "exclusion": lambda top, under: top + under - 2 * top * under,
}
_AS_A_WHOLE: dict[str, Callable[[_Parts, _Parts], _Parts]] = {
    "color": _lit_as,
    "luminosity": lambda top, under: _lit_as(under, top),
}
