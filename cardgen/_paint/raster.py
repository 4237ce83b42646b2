"""Frames as Pillow images: PDFium draws the very forms that go on the sheets."""

import io
import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from PIL import Image

from cardgen._core.geometry import Rect, Transform, bounds_of
from cardgen._core.memo import Memo
from cardgen._core.units import ART_DPI, INCH, Size
from cardgen._layout.frame import Art, Frame, Group, Item, has_blend
from cardgen._paint.coats import Coat, coats_for
from cardgen._paint.document import Document
from cardgen._paint.forms import Forms
from cardgen._paint.painter import Painter
from cardgen._paint.png import png_head
from cardgen._paint.views import Viewport, batches, view_of

_MOST_CANVASES_OF_ART = 4
_PIXELS_AT_ONCE = 3_000_000
_MOST_PIXELS_KEPT = 2_000_000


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

    for batch in batches(views, _PIXELS_AT_ONCE):
        yield from render_pages(one_a_page(batch), [view.size for view in batch])


def one_a_page(views: Sequence[Viewport], painter: Painter | None = None) -> bytes:
    return _pdf_of(views, painter or Painter(), 0)[0]


def in_coats(views: Sequence[Viewport], painter: Painter) -> tuple[bytes, list[Coat]]:
    """A PDF, and what each of its pages is."""
    return _pdf_of(views, painter, _MOST_PIXELS_KEPT)


def _pdf_of(
    views: Sequence[Viewport], painter: Painter, most_kept: int
) -> tuple[bytes, list[Coat]]:
    # Closed here, as a painter refers to itself and so may be kept for long.
    with io.BytesIO() as file:
        document, pages = Document(file, tagged=False), list[Coat]()
        fitted = list(_fitted(views, Forms(document, painter=painter), painter))
        drawn = [_drawn(*each, painter, most_kept) for each in fitted]
        for ((frame, area, *_), forms), coats in zip(fitted, coats_for(drawn), strict=True):
            for coat in coats:
                part = frame if coat == Coat() else replace(frame, items=frame.items[slice(*coat)])
                document.place(
                    forms.form(part, frame.trim.grown(frame.bleed)), -area.x, area.bottom
                )
                document.end_page(Size(area.width, area.height))
            pages += coats
        document.finish()
        return file.getvalue(), pages


def _drawn(view: Viewport, forms: Forms, painter: Painter, most_kept: int) -> list[Hashable]:
    """Equal for the items of two views only if they give the same pixels."""
    frame = view.frame
    if math.prod(view.size) > most_kept or has_blend(frame.items):
        return []
    setting = forms, view.area, view.size, frame.size, frame.bleed
    return [(setting, painter.drawing(item)) for item in frame.items]


def _fitted(
    views: Sequence[Viewport], shared: Forms, painter: Painter
) -> Iterator[tuple[Viewport, Forms]]:
    """A picture is stored once for each set of sizes, so no page's pixels depend on another."""
    alike: Memo[tuple[float, frozenset[str]], Forms] = Memo(lambda key: shared.apart(key[0]))
    for view in views:
        frame, area, size, _ = view
        items = _with_art_on_pixels(frame.items, Transform.between(area, Rect(0, 0, *size)), size)
        fitted = frame if items == frame.items else replace(frame, items=items)
        dpi = max(ART_DPI, size[0] / area.width * INCH)
        sizes = frozenset(painter.painting(fitted).picture_sizes())
        yield view._replace(frame=fitted), alike[dpi, sizes]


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
