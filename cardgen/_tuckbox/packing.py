"""Which cards go into which box, so that every box fits on a sheet."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardgen._core.units import MM, Size
from cardgen._model.game import Deck
from cardgen._tuckbox.net import Net

MARGIN = 6 * MM
CLEARANCE = 2 * MM
"""Added to the stack's width, height and depth: the walls take some, and fingers need the rest."""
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


def by_size(decks: list[Deck]) -> dict[Size, list[Deck]]:
    """Cards of one size share boxes, and tokens join the first cards that are larger than they."""
    groups: dict[Size, list[Deck]] = {}
    for deck in sorted(decks, key=lambda deck: deck.format.kind != "card"):
        size = deck.format.size.portrait()
        if deck.format.kind != "card":
            hosts = (s for s in groups if s.width >= size.width and s.height >= size.height)
            size = next(hosts, size)
        groups.setdefault(size, []).append(deck)
    return groups


def pack(counts: Mapping[Deck, int], card: Size, thickness: float, paper: Size) -> list[Load]:
    """Few boxes, evenly filled, and no deck divided unless it must be. Empty if that cannot be."""
    decks, total = list(counts), sum(counts.values())

    def is_too_many(count: int) -> bool:
        return page_for(net_for(card, count, thickness), paper) is None

    capacity = bisect_left(range(1, total + 1), True, key=is_too_many)
    if total > capacity * MOST_BOXES:
        return []
    shares = [share for deck in decks for share in _divided(deck, counts[deck], capacity)]
    loads = []
    for held in _spread(shares, capacity):
        net = net_for(card, _pieces(held), thickness)
        held.sort(key=lambda share: decks.index(share.deck))
        loads.append(Load(held, net, page_for(net, paper) or paper))
    return loads


def _pieces(shares: list[Share]) -> int:
    return sum(share.pieces for share in shares)


def _divided(deck: Deck, count: int, capacity: int) -> list[Share]:
    boxes = math.ceil(count / capacity)
    return [Share(deck, (count + box) // boxes, count) for box in range(boxes)]


def _spread(shares: list[Share], capacity: int) -> list[list[Share]]:
    """The largest share goes into the emptiest box, with one box more until none is too full."""
    count = math.ceil(_pieces(shares) / capacity)
    while True:
        boxes: list[list[Share]] = [[] for _ in range(count)]
        for share in sorted(shares, key=lambda share: -share.pieces):
            min(boxes, key=_pieces).append(share)
        if max(map(_pieces, boxes)) <= capacity:
            return boxes
        count += 1
