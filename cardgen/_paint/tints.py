"""The three inks of a low-ink card: pale tints, lines, and dark text, each in its own hue.

Text is never lighter than _LIGHTEST_TEXT and no tint darker than _DARKEST_TINT. So any text has a
contrast of 3 or more on any tint, and nothing needs to know what lies under what.
"""

from collections.abc import Callable
from functools import lru_cache

from cardgen._core.colors import BLACK, WHITE, Color

_LIGHTEST_TEXT = 0.12
_DARKEST_TINT = 0.47
_LIGHTEST_LINE = 0.3
_NEAR_BLACK = Color(0.13, 0.13, 0.13)
_STEPS = 40


@lru_cache(maxsize=4096)
def tint(color: Color, strength: float) -> Color:
    pale = WHITE._replace(alpha=color.alpha).mixed(color, strength)
    return _shifted(pale, WHITE, lambda light: light >= _DARKEST_TINT)


@lru_cache(maxsize=4096)
def line_color(color: Color) -> Color:
    return _shifted(color, BLACK, lambda light: light <= _LIGHTEST_LINE)


@lru_cache(maxsize=4096)
def text_color(color: Color) -> Color:
    if is_pale(color):
        return _NEAR_BLACK
    return _shifted(color._replace(alpha=1), BLACK, lambda light: light <= _LIGHTEST_TEXT)


def is_pale(color: Color) -> bool:
    """White, cream and the like, which have no hue worth keeping."""
    return min(color[:3]) > 0.62


def _shifted(color: Color, towards: Color, is_enough: Callable[[float], bool]) -> Color:
    goal = towards._replace(alpha=color.alpha)
    mixes = (color.mixed(goal, step / _STEPS) for step in range(_STEPS + 1))
    return next(mix for mix in mixes if is_enough(mix.luminance))
