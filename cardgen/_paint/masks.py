"""The shape of a cut-out piece, as transparency."""

import math
from functools import lru_cache

from PIL import Image

Corners = tuple[tuple[float, float], ...]
"""Of a polygon, in pixels."""

_FINEST = 4
_MOST_PIXELS = 64_000_000


@lru_cache(maxsize=2)
def cut_alpha(corners: Corners, size: tuple[int, int]) -> Image.Image:
    """Drawn larger and then reduced, for a smooth edge."""
    from PIL import ImageDraw

    scale = max(1, min(_FINEST, math.isqrt(_MOST_PIXELS // math.prod(size))))
    mask = Image.new("L", (size[0] * scale, size[1] * scale))
    ImageDraw.Draw(mask).polygon([(x * scale - 0.5, y * scale - 0.5) for x, y in corners], 255)
    return mask.reduce(scale)
