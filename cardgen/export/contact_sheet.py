"""Every distinct face of a game in one picture."""

import math
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageDraw

from cardgen.core.units import INCH
from cardgen.layout.frame import Frame
from cardgen.paint.png import encode_png
from cardgen.paint.raster import rasterize
from cardgen.paint.views import pixel_size

_TABLE = (43, 45, 51)
_DPI = 110
_MOST_PIXELS = 24_000_000


def write_contact_sheet(frames: list[Frame], path: Path) -> None:
    square_inches = sum(frame.size.width * frame.size.height for frame in frames) / INCH**2
    dpi = min(_DPI, math.sqrt(_MOST_PIXELS / square_inches))
    sizes = [pixel_size(frame.size, 0, dpi) for frame in frames]
    picture = on_table(rasterize(frames, dpi, 0), sizes, max(1, round(dpi / 8)))
    path.write_bytes(encode_png(picture, dpi))


def on_table(images: Iterable[Image.Image], sizes: list[tuple[int, int]], gap: int) -> Image.Image:
    """The images in rows, with their corners rounded as if cut."""
    area = sum((width + gap) * (height + gap) for width, height in sizes)
    row_width = max(math.sqrt(area * 1.6), *(width for width, _ in sizes))
    places, x, y, bottom, right = [], gap, gap, 0, 0
    for width, height in sizes:
        if x > gap and x + width > row_width + 2 * gap:
            x, y = gap, bottom + gap
        places.append((x, y))
        right, bottom, x = max(right, x + width), max(bottom, y + height), x + width + gap
    table = Image.new("RGB", (right + gap, bottom + gap), _TABLE)
    masks = {size: _rounded(size, gap) for size in set(sizes)}
    for image, place in zip(images, places, strict=True):
        table.paste(image, place, masks[image.size])
    return table


def _rounded(size: tuple[int, int], radius: int) -> Image.Image:
    mask = Image.new("L", (size[0] * 4, size[1] * 4))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * 4, 255)
    return mask.reduce(4)
