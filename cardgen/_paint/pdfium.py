"""PDF pages as Pillow images."""

import atexit
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from typing import Any, TypeVar

import pypdfium2 as pdfium
from PIL import Image

from cardgen._paint.coats import Coat
from cardgen._paint.masks import Corners, cut_alpha
from cardgen._paint.png import png_body
from cardgen._paint.thumbnails import Thumbnail

T = TypeVar("T")
_LOCK = threading.RLock()  # PDFium is not thread-safe.


def render_pages(data: bytes, sizes: Sequence[tuple[int, int]]) -> Iterator[Image.Image]:
    """Each page at exactly its size in pixels; a scale factor would round 825 px up to 826."""
    return _with_pixels(data, sizes, lambda _index, raw, _lowered: _as_rgb(raw))


def png_bodies(
    data: bytes,
    sizes: Sequence[tuple[int, int]],
    cuts: Sequence[Corners] = (),
    thumbnails: Sequence[Thumbnail | None] = (),
    coats: Sequence[Coat] = (),
) -> Iterator[bytes]:
    """An image that has a cut is transparent outside it. Without `coats`, each is one page."""

    def body(index: int, raw: Image.Image, lowered: Image.Image) -> bytes:
        if thumbnails and (thumbnail := thumbnails[index]):
            thumbnail.keep(raw, "BGR")
        if not (cuts and cuts[index]):
            return png_body(raw, "BGR", lowered)
        image = _as_rgb(raw)
        image.putalpha(cut_alpha(cuts[index], raw.size))
        return png_body(image)

    return _with_pixels(data, sizes, body, coats)


def render_raw(data: bytes, size: tuple[int, int]) -> bytes:
    """The first page's pixels as PDFium has them: blue, green, red and a spare."""

    def copied(*_: object) -> bytes:
        bitmap = _bitmap(size)[0]
        return bytes(memoryview(bitmap.buffer)[bitmap.stride :])

    (pixels,) = _with_pixels(data, [size], copied)
    return pixels


def _as_rgb(raw: Image.Image) -> Image.Image:
    return Image.merge("RGB", raw.split()[2::-1])


def _with_pixels(
    data: bytes,
    sizes: Sequence[tuple[int, int]],
    use: Callable[[int, Image.Image, Image.Image], T],
    coats: Sequence[Coat] = (),
) -> Iterator[T]:
    """Lends PDFium's own buffer to `use`, uncopied: as it is, and moved down by one row.

    Its bands are blue, green, red and a spare.
    """
    with _LOCK:
        pdf = pdfium.PdfDocument(data)
    try:
        pages, kept = enumerate(coats or [Coat()] * len(sizes)), dict[int, bytes]()
        for index, size in enumerate(sizes):
            with _LOCK:
                bitmap, pixels, lowered = _bitmap(size)
                for step, (number, coat) in enumerate(pages):
                    kept = {stop: coated for stop, coated in kept.items() if stop <= coat.start}
                    if not coat.start:
                        bitmap.fill_rect((255, 255, 255, 255), 0, 1, *size)
                    elif not step:
                        memoryview(bitmap.buffer).cast("B")[:] = kept[coat.start]
                    with closing(pdf[number]) as page:
                        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 1, *size, 0, 0)
                    if coat.stop is None:
                        break
                    kept[coat.stop] = bytes(bitmap.buffer)
                result = use(index, pixels, lowered)
            yield result
    finally:
        with _LOCK:
            pdf.close()


@lru_cache(maxsize=1)
def _bitmap(size: tuple[int, int]) -> tuple[Any, Image.Image, Image.Image]:
    """One row taller than `size`, with a view of it that leaves out the black first row, and one
    that leaves out the last. It is kept: fresh memory costs more than drawing a simple card."""
    bitmap = pdfium.PdfBitmap.new_native(size[0], size[1] + 1, pdfium.raw.FPDFBitmap_BGRx)
    rows = memoryview(bitmap.buffer)
    pixels, lowered = (
        Image.frombuffer("RGBX", size, rows[start:], "raw", "RGBX", 0, 1)  # type: ignore[arg-type]
        for start in (bitmap.stride, 0)
    )
    return bitmap, pixels, lowered


atexit.register(_bitmap.cache_clear)  # Or pypdfium2 reports it as left open.


def page_sizes(data: bytes) -> list[tuple[float, float]]:
    with _LOCK, pdfium.PdfDocument(data) as pdf:
        return [pdf.get_page_size(index) for index in range(len(pdf))]


def render_page(data: bytes, index: int, scale: float) -> Image.Image:
    with _LOCK, pdfium.PdfDocument(data) as pdf:
        if not 0 <= index < len(pdf):
            raise IndexError(index)
        image: Image.Image = pdf[index].render(scale).to_pil().convert("RGB")
    return image


def render_clear(data: bytes, size: tuple[int, int]) -> Image.Image:
    """The first page with no paper under it."""
    with _LOCK, pdfium.PdfDocument(data) as pdf:
        bitmap, page = pdfium.PdfBitmap.new_native(*size, pdfium.raw.FPDFBitmap_BGRA), pdf[0]
        bitmap.fill_rect((0, 0, 0, 0), 0, 0, *size)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        image: Image.Image = bitmap.to_pil().copy()
        bitmap.close()
        return image
