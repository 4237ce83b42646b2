"""Frames as Pillow images: PDFium draws the very forms that go on the sheets."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image

from cardgen._core.geometry import Rect, Transform, bounds_of
from cardgen._core.memo import Memo
from cardgen._core.units import ART_DPI, INCH, Size
from cardgen._layout.frame import Art, Frame, Group, Item
from cardgen._paint.document import Document
from cardgen._paint.forms import Forms
from cardgen._paint.painter import Painter
from cardgen._paint.png import png_head
from cardgen._paint.views import Viewport, batches, view_of

_MOST_CANVASES_OF_ART = 4


def rasterize(frames: Sequence[Frame], dpi: float, bleed: float) -> Iterator[Image.Image]:
    for image in render_views([view_of(frame, dpi, bleed) for frame in frames]):
        image.info["dpi"] = (dpi, dpi)
        yield image


def as_png(frame: Frame, dpi: float, bleed: float, painter: Painter | None = None) -> bytes:
    """Straight from PDFium's buffer, which is quicker than encoding what `rasterize` gives."""
    from cardgen._paint.pdfium import png_bodies

    view = view_of(frame, dpi, bleed)
    (body,) = png_bodies(one_a_page([view], painter), [view.size])
    return png_head(view.size, dpi) + body


def render_views(views: Sequence[Viewport]) -> Iterator[Image.Image]:
    """One at a time, so that memory stays flat."""
    from cardgen._paint.pdfium import render_pages

    for batch in batches(views):
        yield from render_pages(one_a_page(batch), [view.size for view in batch])


def one_a_page(views: Sequence[Viewport], painter: Painter | None = None) -> bytes:
    # Closed here, as a painter refers to itself and so may be kept for long.
    with io.BytesIO() as file:
        _write_pages(Document(file, tagged=False), views, painter or Painter())
        return file.getvalue()


def _write_pages(document: Document, views: Sequence[Viewport], painter: Painter) -> None:
    """A picture is stored once for each set of sizes, so no page's pixels depend on another."""
    shared = Forms(document, painter=painter)
    alike: Memo[tuple[float, frozenset[str]], Forms] = Memo(lambda key: shared.apart(key[0]))
    for frame, area, size, _ in views:
        to_pixels = Transform.between(area, Rect(0, 0, *size))
        items = _with_art_on_pixels(frame.items, to_pixels, size)
        fitted = frame if items == frame.items else replace(frame, items=items)
        dpi = max(ART_DPI, size[0] / area.width * INCH)
        forms = alike[dpi, frozenset(painter.painting(fitted).picture_sizes())]
        document.place(forms.form(fitted, frame.trim.grown(frame.bleed)), -area.x, area.bottom)
        document.end_page(Size(area.width, area.height))
    document.finish()


def _with_art_on_pixels(
    items: tuple[Item, ...], to_pixels: Transform, size: tuple[int, int]
) -> tuple[Item, ...]:
    """Upright art is resized by Pillow to the pixels that it covers, once for all the cards that
    share it. PDFium would decode and stretch it for every card."""
    fitted = list(items)
    for index, item in enumerate(items):
        if isinstance(item, Group) and not item.transform:
            inside = _with_art_on_pixels(item.items, to_pixels, size)
            fitted[index] = item if inside == item.items else replace(item, items=inside)
        elif isinstance(item, Art) and item.role != "text" and not item.picture.svg:
            corners = [(round(x), round(y)) for x, y in map(to_pixels.apply, item.box.corners)]
            width, height = map(int, bounds_of(corners)[2:])
            if 0 < width * height <= _MOST_CANVASES_OF_ART * size[0] * size[1]:
                # A hair inside the pixels' edges, because PDFium rounds outward.
                box = bounds_of(map(to_pixels.inverse().apply, corners)).grown(-0.005)
                visible = box if item.visible == item.box else item.visible
                fitted[index] = replace(item, box=box, visible=visible, pixels=(width, height))
    return tuple(fitted)
