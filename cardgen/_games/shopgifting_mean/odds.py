"""Chances that the bots work out from the Money deck's printed contents."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from cardgen.playtest import Piece

Mix = tuple[tuple[int, float], ...]
"""Each value of Money, with its share of the deck."""
_MOST_UNKNOWN = 6  # More cards than this hardly change the odds, and cost much time.


@lru_cache(maxsize=8)
def money_mix(deck: tuple[Piece, ...]) -> Mix:
    counts = Counter(coin.value for coin in deck)
    return tuple((value, counts[value] / len(deck)) for value in sorted(counts))


@lru_cache(maxsize=64)
def _draws(mix: Mix, count: int) -> list[tuple[tuple[int, ...], float]]:
    """Every set of values that so many unseen cards can be, with its chance."""
    draws = []
    for cards in combinations_with_replacement(mix, min(count, _MOST_UNKNOWN)):
        orders = factorial(len(cards)) / prod(map(factorial, Counter(cards).values()))
        draws.append((tuple(v for v, _ in cards), orders * prod(share for _, share in cards)))
    return draws


def _tails(totals: Iterable[tuple[int, float]]) -> tuple[float, ...]:
    """For each amount from 0, the chance of that much or more."""
    chances: defaultdict[int, float] = defaultdict(float)
    for total, chance in totals:
        chances[total] += chance
    return tuple(
        sum(chance for total, chance in chances.items() if total >= amount)
        for amount in range(max(chances) + 1)
    )


@lru_cache(maxsize=20_000)
def reach(
    mix: Mix, known: tuple[int, ...], unknown: int, cards: int
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """For the best and for the worst `cards` of a hand, the chance of each amount or more."""
    hands = [(sorted(known + drawn), chance) for drawn, chance in _draws(mix, unknown)]
    return (
        _tails((sum(hand[::-1][:cards]), chance) for hand, chance in hands),
        _tails((sum(hand[:cards]), chance) for hand, chance in hands),
    )


def at_least(tails: tuple[float, ...], amount: int) -> float:
    return 1.0 if amount <= 0 else tails[amount] if amount < len(tails) else 0.0
