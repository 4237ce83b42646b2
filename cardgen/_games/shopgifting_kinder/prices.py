"""What Market cards ask, before and after the powers that modify them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from cardgen.playtest import Piece

from .moves import Cost


@lru_cache(maxsize=1024)
def offers(card: Piece) -> tuple[tuple[str, Cost], ...]:
    """Each thing that a Market card gets, with each cost that gets it."""
    costs = [
        tuple(sorted(str(amount.good) for amount in bundle for _ in range(amount.count)))
        for bundle in card.trade.give
    ]
    return tuple((str(bundle[0].good), cost) for bundle in card.trade.get for cost in costs)


@lru_cache(maxsize=4096)
def modified(cost: Cost, powers: tuple[Piece, ...]) -> dict[Cost, tuple[Piece, ...]]:
    """Every cost that some of these powers can make of this one, with the powers that it takes."""
    ways: dict[Cost, tuple[Piece, ...]] = {cost: ()}
    for card in powers:
        for before, used in list(ways.items()):
            for after in _changes(before, card):
                ways.setdefault(after, (*used, card))
    return ways


def _changes(cost: Cost, card: Piece) -> Iterator[Cost]:
    power = card.power
    if power.effect == "buy-discount":
        yield from combinations(cost, max(1, len(cost) - power.amount))
    else:
        for kept in combinations(cost, len(cost) - 1):
            yield tuple(sorted((*kept, *[power.good] * power.amount)))


def missing(cost: Cost, goods: Sequence[str]) -> int:
    """How many Items of the cost are not among the goods."""
    left = list(goods)
    for good in cost:
        if good in left:
            left.remove(good)
    return len(cost) - len(goods) + len(left)


def affords(cost: Cost, goods: Sequence[str]) -> bool:
    for good in cost:  # noqa: SIM110 (this is the hottest loop, and all() doubles its time)
        if goods.count(good) < cost.count(good):
            return False
    return True
