"""Frames as Pillow images: PDFium draws the very forms that go on the sheets."""

import threading
from collections.abc import Iterator, Sequence
from typing import Any

import pypdfium2 as pdfium
from PIL import Image

from cardgen.assets.pictures import ART_DPI
from cardgen.core import limits
from cardgen.core.findings import OptionError
from cardgen.core.units import INCH, Size
from cardgen.layout.frame import Frame
from cardgen.paint.document import Document
from cardgen.paint.painter import Painter

_FRAMES_A_DOCUMENT = 64
_PDFIUM = threading.RLock()  # It is not thread-safe.


def pixel_size(size: Size, bleed: float, dpi: float) -> tuple[int, int]:
    """The whole canvas is rounded once: rounding each bleed would make 825 px into 826."""
    width, height = (max(1, int(round((side + 2 * bleed) / INCH * dpi, 6) + 0.5)) for side in size)
    if width * height > limits.IMAGE_PIXELS:
        raise OptionError(f"At {dpi:g} dpi a card would be {width} × {height} px. Lower the dpi.")
    return width, height


def rasterize(frames: Sequence[Frame], dpi: float, bleed: float) -> Iterator[Image.Image]:
    for start in range(0, len(frames), _FRAMES_A_DOCUMENT):
        batch = frames[start : start + _FRAMES_A_DOCUMENT]
        data = _one_a_page(batch, dpi, bleed)
        with _PDFIUM:
            pdf = pdfium.PdfDocument(data)
        try:
            for index, frame in enumerate(batch):
                image = _render(pdf, index, pixel_size(frame.size, bleed, dpi))
                image.info["dpi"] = (dpi, dpi)
                yield image
        finally:
            with _PDFIUM:
                pdf.close()


def _one_a_page(frames: Sequence[Frame], dpi: float, bleed: float) -> bytes:
    document = Document()
    painter = Painter(document, max(ART_DPI, dpi))
    for frame in frames:
        width, height = frame.size
        document.place(painter.form(frame, frame.bleed), bleed, height + bleed)
        document.end_page(Size(width + 2 * bleed, height + 2 * bleed))
    return document.to_bytes()


def _render(pdf: Any, index: int, size: tuple[int, int]) -> Image.Image:
    with _PDFIUM:
        page = pdf[index]
        bitmap = pdfium.PdfBitmap.new_native(*size, pdfium.raw.FPDFBitmap_BGRx)
        try:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
            return Image.frombuffer("RGB", size, bitmap.buffer, "raw", "BGRX", bitmap.stride, 1)
        finally:
            bitmap.close()
            page.close()
