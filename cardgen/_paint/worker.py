"""Turns batches of PDF pages into PNG files. `serve` is what a worker process runs.

It imports next to nothing of cardgen, so that it starts quickly.
"""

import pickle
import sys
from pathlib import Path
from typing import NamedTuple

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


class Batch(NamedTuple):
    pdf: bytes
    orders: list[Order]
    cache: Cache


def write_batch(batch: Batch) -> None:
    from cardgen._paint.pdfium import png_bodies

    sizes, cuts = zip(*((order.size, order.cut) for order in batch.orders), strict=True)
    bodies = png_bodies(batch.pdf, sizes, cuts)
    for order, body in zip(batch.orders, bodies, strict=True):
        write_order(order, body)
        if order.keep:
            batch.cache.put(order.key, body)


def write_order(order: Order, body: bytes) -> None:
    with order.path.open("wb") as file:
        file.writelines((order.head, body))


def serve() -> None:
    import cardgen._paint.pdfium  # noqa: F401 (loads while the parent prepares the first batch)

    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        try:
            write_batch(pickle.load(sys.stdin.buffer))
            failure = None
        except OSError as error:
            failure = error
        except (EOFError, pickle.UnpicklingError):
            return
        pickle.dump(failure, sys.stdout.buffer)
        sys.stdout.buffer.flush()
