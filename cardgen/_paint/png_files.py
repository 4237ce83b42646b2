"""Many views as PNG files, by the quickest way: from the cache, or drawn on every core."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import OutputError
from cardgen._core.progress import Progress, unwatched
from cardgen._layout.frame import Art, leaves
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.png import png_head
from cardgen._paint.png_batches import Batch, Order, write_batch, write_order
from cardgen._paint.thumbnails import Thumbnail
from cardgen._paint.views import Viewport, batches
from cardgen._workers import pool
from cardgen._workers.cache import Cache
from cardgen._workers.code_version import code_version
from cardgen._workers.errors import WorkerDied

_BYTES_A_PIXEL = 0.7  # About what a card with art takes as a PNG.
_RENDERER = "cardgen._paint.pdfium"
_MOST_WORKERS = 8
_ITEMS_OF_A_BACKGROUND = 5
_IMAGES_WORTH_A_WORKER = 8


class PngFile(NamedTuple):
    view: Viewport
    path: Path
    dpi: float
    note: tuple[str, str] | None = None
    """A keyword and ASCII text to store in the file."""
    thumbnail: Thumbnail | None = None


def view_key(view: Viewport, fingerprints: Fingerprints) -> str:
    """The same for two views exactly when their pixels are."""
    return fingerprints.digest(code_version(), fingerprints.fingerprint(view.frame), *view[1:])


def expect_pngs(count: int) -> int:
    """Warms up as many workers as that many images are worth, which may be none."""
    workers = min(pool.usable_cores(), count // _IMAGES_WORTH_A_WORKER)
    workers = min(workers, _MOST_WORKERS) if workers > 1 else 0
    pool.warm_up(workers, _RENDERER)
    return workers


def write_pngs(
    files: list[PngFile],
    cache: Cache,
    fingerprints: Fingerprints,
    progress: Progress = unwatched,
    meanwhile: Iterable[None] = (),
) -> None:
    """This process takes steps of `meanwhile` for as long as it would wait for the workers."""
    written = 0

    def done(count: int) -> None:
        nonlocal written
        written += count
        progress("Rendering images", written, len(files))

    to_draw: list[tuple[Viewport, Order]] = []
    room = cache.most_bytes
    for view, path, dpi, note, thumbnail in files:
        room -= round(view.size[0] * view.size[1] * _BYTES_A_PIXEL)
        head = png_head(view.size, dpi, note, bool(view.cut))
        order = Order(
            view.size, view.cut, head, path, view_key(view, fingerprints), room > 0, thumbnail
        )
        if body := cache.get(order.key):
            write_order(order, body)
            done(1)
        else:
            to_draw.append((view, order))
    if not to_draw:
        return
    try:
        _draw(to_draw, cache, done, meanwhile)
    finally:
        cache.prune()


def _draw(
    to_draw: list[tuple[Viewport, Order]],
    cache: Cache,
    done: Callable[[int], None],
    meanwhile: Iterable[None],
) -> None:
    workers = expect_pngs(len(to_draw)) or int(pool.is_warm(_RENDERER))
    try:
        counts = pool.map_in_workers(write_batch, _batches(to_draw, cache), workers, meanwhile)
        with closing(counts):
            for count in counts:
                done(count)
    except WorkerDied:
        message = "A process that draws cards stopped. Is the computer short of memory?"
        raise OutputError(message) from None


def _batches(to_draw: list[tuple[Viewport, Order]], cache: Cache) -> Iterator[Batch]:
    from cardgen._paint.painter import Painter
    from cardgen._paint.raster import in_coats

    painter, art = Painter(), {order.path: _largest_art(view) for view, order in to_draw}
    uses = Counter(art.values())

    def likeness(pair: tuple[Viewport, Order]) -> tuple[str, list[str]]:
        """So that cards which share their art, or else their background, are neighbours."""
        own, background = art[pair[1].path], pair[0].frame.items[:_ITEMS_OF_A_BACKGROUND]
        return own if uses[own] > 1 else "", list(map(painter.drawing, background))

    to_draw = sorted(to_draw, key=likeness)
    orders = (order for _, order in to_draw)
    for views in batches([view for view, _ in to_draw]):
        yield Batch(*in_coats(views, painter), [next(orders) for _ in views], cache)


def _largest_art(view: Viewport) -> str:
    art = [item for item in leaves(view.frame.items) if isinstance(item, Art)]
    return max(art, key=lambda item: item.box.width).picture.digest if art else ""
