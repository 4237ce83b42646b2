"""Every distinct face of a game in one picture."""

import math
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from cardgen._core.cut_shapes import corners_of, cut_outline
from cardgen._core.geometry import Rect
from cardgen._core.units import INCH
from cardgen._export.own_files import TABLE_COLOR
from cardgen._faces.faces import LaidOutGame
from cardgen._layout.frame import Frame
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.png import body_of_strips, encode_png, png_head, png_strip
from cardgen._paint.thumbnails import Thumbnail
from cardgen._paint.views import pixel_size
from cardgen._workers.cache import Cache
from cardgen._workers.code_version import code_version

_DPI = 110
_MOST_PIXELS = 24_000_000
_WIDEST_SHARED = 4500  # Two wider rows at once would take too much memory.


class _Row(NamedTuple):
    lefts: dict[int, int]
    """Where each of its images starts, by that image's number."""
    height: int
    """With the gap below it."""


class ContactSheet:
    """It is made from the cards' images a row at a time, and each row is cached."""

    def __init__(self, laid_out: LaidOutGame, cache: Cache, scratch: Path) -> None:
        fingerprints, decks = Fingerprints(), laid_out.game.decks
        alike, self._fingerprint = fingerprints.of, fingerprints.fingerprint
        self._shapes = {
            alike(frame): decks[each.card.deck].format.shape
            for each in laid_out.faces
            for frame in each.frames
        }
        sides = [each.front for each in laid_out.faces] + [each.back for each in laid_out.faces]
        self._frames = list(dict.fromkeys(alike(side) for side in sides if side))
        self._dpi, self._gap = _scale(self._frames)
        self._cache, self._store = cache, cache if cache.folder else Cache(scratch)
        self._tiles: dict[str, tuple[Thumbnail, Path]] = {}

    def thumbnail(self, frame: Frame, key: str, image: Path) -> Thumbnail:
        """Takes note of a frame's image, whose pixels `key` stands for."""
        size = pixel_size(frame.size, 0, self._dpi)
        thumbnail = Thumbnail(size, Fingerprints.digest(key, size), self._store)
        self._tiles[self._fingerprint(frame)] = thumbnail, image
        return thumbnail

    def as_png(self, note: str) -> list[bytes]:
        """The file in pieces, once the images have been written."""
        tiles = [self._tiles[self._fingerprint(frame)] for frame in self._frames]
        width, rows = _rows([thumbnail.size for thumbnail, _ in tiles], self._gap)

        def strip(row: _Row) -> bytes:
            placed = [(x, *tiles[n], self._shapes[self._frames[n]]) for n, x in row.lefts.items()]
            looks = [(x, thumbnail.key, shape) for x, thumbnail, _, shape in placed]
            key = Fingerprints.digest(code_version(), width, row.height, self._gap, looks)
            if not (packed := self._cache.get(key)):
                table = Image.new("RGB", (width, row.height), TABLE_COLOR)
                for x, thumbnail, path, shape in placed:
                    mask = cut_mask(shape, thumbnail.size, self._gap)
                    table.paste(thumbnail.image(path), (x, 0), mask)
                self._cache.put(key, packed := png_strip(table))
            return packed

        rows.insert(0, _Row({}, self._gap))
        with ThreadPoolExecutor(2 if width < _WIDEST_SHARED else 1) as threads:
            body = body_of_strips(list(threads.map(strip, rows)))
        size = (width, sum(row.height for row in rows))
        return [png_head(size, self._dpi, ("cardgen", note)), *body]


def write_contact_sheet(frames: list[Frame], path: Path) -> None:
    from cardgen._paint.raster import rasterize

    dpi, gap = _scale(frames)
    sizes = [pixel_size(frame.size, 0, dpi) for frame in frames]
    path.write_bytes(encode_png(on_table(rasterize(frames, dpi, 0), sizes, gap), dpi))


def on_table(
    images: Iterable[Image.Image],
    sizes: list[tuple[int, int]],
    gap: int,
    shapes: Sequence[str] = (),
) -> Image.Image:
    """The images in rows, as if cut out: to their shapes, or else with rounded corners."""
    (width, rows), places, y = _rows(sizes, gap), [], gap
    for row in rows:
        places += [(x, y) for x in row.lefts.values()]
        y += row.height
    table = Image.new("RGB", (width, y), TABLE_COLOR)
    cuts = zip(shapes or ["rectangle"] * len(sizes), sizes, strict=True)
    for image, place, cut in zip(images, places, cuts, strict=True):
        table.paste(image, place, cut_mask(*cut, gap))
    return table


def _scale(frames: list[Frame]) -> tuple[float, int]:
    """The dpi, and the gap between the cards."""
    square_inches = sum(frame.size.width * frame.size.height for frame in frames) / INCH**2
    dpi = min(_DPI, math.sqrt(_MOST_PIXELS / square_inches))
    return dpi, max(1, round(dpi / 8))


def _rows(sizes: list[tuple[int, int]], gap: int) -> tuple[int, list[_Row]]:
    """With the width of them all."""
    area = sum((width + gap) * (height + gap) for width, height in sizes)
    row_width = max(math.sqrt(area * 1.6), *(width for width, _ in sizes))
    rows, x, right = [dict[int, int]()], gap, 0
    for number, (width, _) in enumerate(sizes):
        if x > gap and x + width > row_width + 2 * gap:
            rows.append({})
            x = gap
        rows[-1][number] = x
        right, x = max(right, x + width), x + width + gap
    return right + gap, [_Row(row, max(sizes[n][1] for n in row) + gap) for row in rows]


@lru_cache(maxsize=8)
def cut_mask(shape: str, size: tuple[int, int], radius: int) -> Image.Image:
    mask = Image.new("L", (size[0] * 4, size[1] * 4))
    draw, box = ImageDraw.Draw(mask), Rect(0, 0, mask.width - 1, mask.height - 1)
    if shape == "rectangle":
        draw.rounded_rectangle(box, radius * 4, 255)
    else:
        draw.polygon(corners_of(cut_outline(shape, box)), 255)
    return mask.reduce(4)
