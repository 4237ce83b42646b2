"""Which part of a frame is to be drawn, and on how many pixels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.findings import OptionError
from cardgen._core.geometry import Point, Rect
from cardgen._core.units import INCH, Size
from cardgen._layout.frame import Frame

_PIXELS_A_BATCH = 10_000_000
_VIEWS_A_BATCH = 64
_FEWEST_VIEWS = 3


class Viewport(NamedTuple):
    frame: Frame
    area: Rect
    """From the trim's top left. It should lie within the frame's bleed."""
    size: tuple[int, int]
    cut: tuple[Point, ...] = ()
    """For a PNG file: a polygon, in pixels, outside which it is transparent."""


def view_of(frame: Frame, dpi: float, bleed: float) -> Viewport:
    return Viewport(frame, frame.trim.grown(bleed), pixel_size(frame.size, bleed, dpi))


def pixel_size(size: Size, bleed: float, dpi: float) -> tuple[int, int]:
    """The whole canvas is rounded once: rounding each bleed would make 825 px into 826."""
    width, height = (max(1, int(round((side + 2 * bleed) / INCH * dpi, 6) + 0.5)) for side in size)
    if width * height > limits.IMAGE_PIXELS:
        raise OptionError(f"At {dpi:g} dpi a card would be {width} × {height} px. Lower the dpi.")
    return width, height


def batches(
    views: Sequence[Viewport], enough: int = _PIXELS_A_BATCH
) -> Iterator[Sequence[Viewport]]:
    """Runs of views that are few enough to hold, with their art, in one document.

    They shrink toward the end, so that the workers finish together.
    """
    start = pixels = 0
    for index, view in enumerate(views):
        pixels += view.size[0] * view.size[1]
        most = min(_VIEWS_A_BATCH, max(_FEWEST_VIEWS, (len(views) - start) // 3))
        if pixels >= enough or index + 1 in (start + most, len(views)):
            yield views[start : index + 1]
            start, pixels = index + 1, 0
