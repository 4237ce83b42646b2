"""Turns batches of PDF pages into PNG files.

It imports next to nothing of cardgen, so that a worker starts quickly.
"""

from pathlib import Path
from typing import NamedTuple

from cardgen._paint.coats import Coat
from cardgen._paint.thumbnails import Thumbnail
from cardgen._workers.cache import Cache


class Order(NamedTuple):
    """One file to write."""

    size: tuple[int, int]
    cut: tuple[tuple[float, float], ...]
    head: bytes
    path: Path
    key: str
    keep: bool
    """Whether to put it in the cache too."""
    thumbnail: Thumbnail | None


class Batch(NamedTuple):
    pdf: bytes
    coats: list[Coat]
    orders: list[Order]
    cache: Cache


def write_batch(batch: Batch) -> int:
    """Gives the number of files."""
    from cardgen._paint.pdfium import png_bodies

    sizes, cuts = zip(*((order.size, order.cut) for order in batch.orders), strict=True)
    thumbnails = [order.thumbnail for order in batch.orders]
    bodies = png_bodies(batch.pdf, sizes, cuts, thumbnails, batch.coats)
    for order, body in zip(batch.orders, bodies, strict=True):
        write_order(order, body)
        if order.keep:
            batch.cache.put(order.key, body)
    return len(batch.orders)


def write_order(order: Order, body: bytes) -> None:
    with order.path.open("wb") as file:
        file.writelines((order.head, body))
