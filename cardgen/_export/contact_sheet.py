"""Every distinct face of a game in one picture."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from cardgen._core.cut_shapes import corners_of, cut_outline
from cardgen._core.geometry import Rect
from cardgen._core.units import INCH
from cardgen._export.own_files import TABLE_COLOR
from cardgen._faces.faces import LaidOutGame
from cardgen._layout.frame import Frame
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.png import encode_png
from cardgen._paint.raster import rasterize
from cardgen._paint.views import pixel_size

_DPI = 110
_MOST_PIXELS = 24_000_000


def write_game_contact_sheet(laid_out: LaidOutGame, path: Path, note: str) -> None:
    fingerprints, decks = Fingerprints(), laid_out.game.decks
    shapes = {
        fingerprints.of(frame): decks[each.card.deck].format.shape
        for each in laid_out.faces
        for frame in each.frames
    }
    sides = [each.front for each in laid_out.faces] + [each.back for each in laid_out.faces]
    frames = list(dict.fromkeys(fingerprints.of(side) for side in sides if side))
    write_contact_sheet(frames, path, [shapes[frame] for frame in frames], note)


def write_contact_sheet(
    frames: list[Frame], path: Path, shapes: Sequence[str] = (), note: str = ""
) -> None:
    square_inches = sum(frame.size.width * frame.size.height for frame in frames) / INCH**2
    dpi = min(_DPI, math.sqrt(_MOST_PIXELS / square_inches))
    sizes = [pixel_size(frame.size, 0, dpi) for frame in frames]
    picture = on_table(rasterize(frames, dpi, 0), sizes, max(1, round(dpi / 8)), shapes)
    path.write_bytes(encode_png(picture, dpi, ("cardgen", note) if note else None))


def on_table(
    images: Iterable[Image.Image],
    sizes: list[tuple[int, int]],
    gap: int,
    shapes: Sequence[str] = (),
) -> Image.Image:
    """The images in rows, as if cut out: to their shapes, or else with rounded corners."""
    area = sum((width + gap) * (height + gap) for width, height in sizes)
    row_width = max(math.sqrt(area * 1.6), *(width for width, _ in sizes))
    places, x, y, bottom, right = [], gap, gap, 0, 0
    for width, height in sizes:
        if x > gap and x + width > row_width + 2 * gap:
            x, y = gap, bottom + gap
        places.append((x, y))
        right, bottom, x = max(right, x + width), max(bottom, y + height), x + width + gap
    table = Image.new("RGB", (right + gap, bottom + gap), TABLE_COLOR)
    cuts = list(zip(shapes or ["rectangle"] * len(sizes), sizes, strict=True))
    masks = {cut: _mask(*cut, gap) for cut in set(cuts)}
    for image, place, cut in zip(images, places, cuts, strict=True):
        table.paste(image, place, masks[cut])
    return table


def _mask(shape: str, size: tuple[int, int], radius: int) -> Image.Image:
    mask = Image.new("L", (size[0] * 4, size[1] * 4))
    draw, box = ImageDraw.Draw(mask), Rect(0, 0, mask.width - 1, mask.height - 1)
    if shape == "rectangle":
        draw.rounded_rectangle(box, radius * 4, 255)
    else:
        draw.polygon(corners_of(cut_outline(shape, box)), 255)
    return mask.reduce(4)
