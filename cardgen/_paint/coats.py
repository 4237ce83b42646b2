"""Neighbouring images often start alike, with a background that is slow to draw.

PDFium draws one thing after another straight onto the pixels. So an image can be drawn in several
coats, and later ones can start from a copy of one of those, without changing any pixel.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

_MOST_KEPT = 3


class Coat(NamedTuple):
    """One page of a PDF, which is all or part of an image."""

    start: int = 0
    """The first item that it has. The kept pixels show those before."""
    stop: int | None = None
    """If the image is not yet finished after it. Its pixels are then kept."""


def coats_for(images: Sequence[Sequence[Hashable]]) -> Iterator[list[Coat]]:
    """Each image is given as what its items draw."""
    shared = [_in_common(*pair) for pair in pairwise([*images, ()])]
    kept = [0]
    for number, with_next in enumerate(shared):
        # How much it has in common with each later image.
        stops = sorted({each for each in accumulate(shared[number:], min) if each > kept[-1]})
        stops = stops[: 1 + _MOST_KEPT - len(kept)]
        yield [*map(Coat, [kept[-1], *stops], [*stops, None])]
        kept = [stop for stop in (*kept, *stops) if stop <= with_next]


def _in_common(one: Sequence[Hashable], other: Sequence[Hashable]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
