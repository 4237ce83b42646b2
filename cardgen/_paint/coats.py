"""Neighbouring images often start alike, with a background that is slow to draw.

PDFium draws one thing after another straight onto the pixels. So an image can be drawn in two
coats, and the next one can start from a copy of the first, without changing any pixel.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple


class Coat(NamedTuple):
    """One page of a PDF, which is all or part of an image."""

    start: int = 0
    """The first item that it has. The kept pixels show those before."""
    stop: int | None = None
    """If the image is not yet finished after it. Its pixels are then kept."""


def coats_for(images: Sequence[Sequence[Hashable]]) -> Iterator[list[Coat]]:
    """Each image is given as what its items draw."""
    kept = 0
    for image, following in zip(images, [*images[1:], ()], strict=True):
        pairs = zip(image, following, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        yield [Coat(kept, shared), Coat(shared)] if shared > kept else [Coat(kept)]
        kept = shared if shared >= kept else 0
