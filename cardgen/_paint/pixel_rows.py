"""A frame's bare pixels, and the rows of them that someone who has an earlier picture lacks."""

from typing import NamedTuple

from PIL import Image

from cardgen._layout.frame import Frame
from cardgen._paint.painter import Painter
from cardgen._paint.raster import one_a_page
from cardgen._paint.views import view_of


class RawPicture(NamedTuple):
    size: tuple[int, int]
    pixels: bytes
    """Blue, green, red and a spare."""

    def rows_unlike(self, other: "RawPicture | None") -> range:
        """From the first that differs to the last."""
        rows, stride = range(self.size[1]), 4 * self.size[0]
        if not other or other.size != self.size:
            return rows

        def differs(row: int) -> bool:
            start = row * stride
            return not self.pixels.startswith(other.pixels[start : start + stride], start)

        if (first := next(filter(differs, rows), None)) is None:
            return range(0)
        return range(first, next(filter(differs, reversed(rows))) + 1)

    def rgba(self, rows: range) -> bytes:
        stride = 4 * self.size[0]
        part = self.pixels[rows.start * stride : rows.stop * stride]
        image = Image.frombytes("RGB", (self.size[0], len(rows)), part, "raw", "BGRX")
        return image.tobytes("raw", "RGBX")


def as_raw(frame: Frame, dpi: float, bleed: float, painter: Painter | None = None) -> RawPicture:
    from cardgen._paint.pdfium import render_raw

    view = view_of(frame, dpi, bleed)
    return RawPicture(view.size, render_raw(one_a_page([view], painter), view.size))
