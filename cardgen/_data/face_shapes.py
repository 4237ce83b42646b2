"""How the shape of a finished image agrees with the size of a card."""

import re
from functools import cache

from cardgen._core.units import CARD_SIZES, INCH, MM, STANDARD_BLEED, Size, in_mm, parse_size

USUAL_BLEEDS = (0, STANDARD_BLEED, 0.12 * INCH, 3 * MM, 2 * MM)
SLIGHT_LOSS = 0.03
"""The share of an image that may be cropped unremarked: about 1 mm at either side of a card."""
_EXACT = 0.003


def loss(aspect: float, size: Size, bleed: float = 0) -> float:
    """The share of an image with these proportions that is lost when it covers the card."""
    ratio = (size.width + 2 * bleed) / (size.height + 2 * bleed) / aspect
    return 1 - min(ratio, 1 / ratio)


def own_bleed(aspect: float, size: Size) -> float:
    """The bleed that an image with these proportions evidently brings."""
    bleed = min(USUAL_BLEEDS, key=lambda each: loss(aspect, size, each))
    return bleed if loss(aspect, size, bleed) < min(_EXACT, loss(aspect, size) / 2) else 0


def lies_sideways(aspect: float, size: Size) -> bool:
    return loss(1 / aspect, size) < loss(aspect, size) / 2 and loss(aspect, size) > SLIGHT_LOSS


@cache
def named_sizes() -> dict[str, Size]:
    return {name: parse_size(name, CARD_SIZES) for name in CARD_SIZES}


def size_setting(size: Size) -> str:
    """As `card:` and --card-size take it."""
    for name, named in named_sizes().items():
        if size == named:
            return name
        if size == named.landscape():
            return re.sub(r"([\d.]+)x([\d.]+)", r"\2x\1", CARD_SIZES[name])
    return f"{in_mm(size.width, 1)}x{in_mm(size.height, 1)}"
