"""What Market cards ask, before and after the powers that modify them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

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
def modified(
    cost: Cost, powers: tuple[Piece, ...], goods: tuple[str, ...]
) -> dict[Cost, tuple[Piece, ...]]:
    """Every cost that some of these powers can make of this one, with the powers that it takes."""
    ways: dict[Cost, tuple[Piece, ...]] = {cost: ()}
    for card in powers:
        for before, used in list(ways.items()):
            for after in _changes(before, card, goods):
                ways.setdefault(after, (*used, card))
    return ways


def _changes(cost: Cost, card: Piece, goods: tuple[str, ...]) -> Iterator[Cost]:
    power = card.power
    if power.effect == "buy-discount":
        yield from combinations(cost, max(1, len(cost) - power.amount))
    elif power.effect == "any-payment":
        yield from combinations_with_replacement(goods, power.amount)
    else:
        for kept in combinations(cost, len(cost) - 1):
            yield tuple(sorted((*kept, *[power.good] * power.amount)))


@lru_cache(maxsize=1024)
def goods_and_counts(cost: Cost) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The goods of a cost, and how many of each."""
    counts = Counter(cost)
    return tuple(counts), tuple(counts.values())


@lru_cache(maxsize=32768)
def payable(
    cost: Cost, powers: tuple[Piece, ...], held: Cost
) -> list[tuple[Cost, tuple[Piece, ...]]]:
    """The ways in which these Items can pay a cost."""
    ways = modified(cost, powers, tuple(dict.fromkeys(held)) if powers else ())
    return [(way, used) for way, used in ways.items() if affords(way, held)]


def affords(cost: Cost, goods: Sequence[str]) -> bool:
    return all(goods.count(good) >= cost.count(good) for good in cost)
