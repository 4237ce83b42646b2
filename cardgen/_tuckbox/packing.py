"""Which cards go into which box, so that every box fits on a sheet."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardgen._branding.box_settings import CLEARANCE
from cardgen._core.units import MM, Size
from cardgen._model.game import Deck
from cardgen._tuckbox.net import Net

MARGIN = 6 * MM
LEAST_DEPTH = 6 * MM
MOST_BOXES = 24


class Share(NamedTuple):
    deck: Deck
    pieces: int
    total: int
    """The pieces that the whole deck prints as."""


@dataclass(frozen=True)
class Load:
    """What one box holds."""

    shares: list[Share]
    net: Net
    page: Size
    has_booklet: bool

    @property
    def main_deck(self) -> Deck:
        cards = [share for share in self.shares if share.deck.format.kind == "card"]
        return max(cards or self.shares, key=lambda share: share.pieces).deck


def net_for(card: Size, count: int, thickness: float) -> Net:
    depth = max(LEAST_DEPTH, count * thickness + CLEARANCE)
    return Net(card.width + CLEARANCE, card.height + CLEARANCE, depth)


def page_for(net: Net, paper: Size) -> Size | None:
    """The paper, turned so that the net fits on it."""
    _, _, width, height = net.bounds.grown(MARGIN)
    turns = (paper.portrait(), paper.landscape())
    return next((page for page in turns if width <= page.width and height <= page.height), None)


def pack(
    counts: Mapping[Deck, int], card: Size, thickness: float, paper: Size, booklet: int = 0
) -> list[Load]:
    """Few boxes, evenly filled, and no deck divided unless it must be. Empty if that cannot be.

    The emptiest also takes the booklet, which is as thick as `booklet` cards.
    """
    decks, total = list(counts), sum(counts.values())

    def is_too_many(count: int) -> bool:
        return page_for(net_for(card, count, thickness), paper) is None

    capacity = bisect_left(range(1, total + booklet + 1), True, key=is_too_many)
    if total + booklet > capacity * MOST_BOXES or booklet >= capacity:
        return []
    shares = [share for deck in decks for share in _divided(deck, counts[deck], capacity - booklet)]
    loads, boxes = [], _spread(shares, capacity, booklet)
    emptiest = min(boxes, key=_pieces)
    for held in boxes:
        extra = booklet if held is emptiest else 0
        net = net_for(card, _pieces(held) + extra, thickness)
        held.sort(key=lambda share: decks.index(share.deck))
        loads.append(Load(held, net, page_for(net, paper) or paper, bool(extra)))
    return loads


def _pieces(shares: list[Share]) -> int:
    return sum(share.pieces for share in shares)


def _divided(deck: Deck, count: int, capacity: int) -> list[Share]:
    boxes = math.ceil(count / capacity)
    return [Share(deck, (count + box) // boxes, count) for box in range(boxes)]


def _spread(shares: list[Share], capacity: int, booklet: int) -> list[list[Share]]:
    """The largest share goes into the emptiest box, with one box more until none is too full."""
    count = math.ceil(_pieces(shares) / capacity)
    while True:
        boxes: list[list[Share]] = [[] for _ in range(count)]
        for share in sorted(shares, key=lambda share: -share.pieces):
            min(boxes, key=_pieces).append(share)
        fills = [*map(_pieces, boxes)]
        if max(*fills, min(fills) + booklet) <= capacity:
            return boxes
        count += 1
