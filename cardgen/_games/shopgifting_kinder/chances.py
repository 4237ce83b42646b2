"""How often a cost is likely to be paid, from what is held and what should come."""

from functools import lru_cache
from math import exp, prod, sqrt

Counts = tuple[int, ...]
"""A number for each good of one cost."""

_MOST_BUILDS = 3


@lru_cache(maxsize=4096)
def _at_least(count: int, halves: int) -> float:
    """The chance of so many Items coming, by Poisson's law, if `halves` / 2 are expected."""
    mean = halves / 2
    chance, exactly = 1.0, exp(-mean)
    for fewer in range(count):
        chance -= exactly
        exactly *= mean / (fewer + 1)
    return max(0.0, chance)


@lru_cache(maxsize=16384)
def builds(needed: Counts, pile: int, held: Counts, coming: Counts) -> float:
    """The builds to expect. What is `coming` is in half Items, so that few answers are kept."""
    goods = list(zip(needed, held, coming, strict=True))
    return sum(
        prod(_at_least(times * need - have, halves) for need, have, halves in goods)
        for times in range(1, min(pile, _MOST_BUILDS) + 1)
    )


@lru_cache(maxsize=16384)
def margins(needed: Counts, pile: int, held: Counts, coming: Counts) -> list[tuple[float, float]]:
    """For each good, the share of a build that one more Item gains, and that one fewer loses."""
    now = builds(needed, pile, held, coming)
    size = sqrt(sum(needed))  # The other Items of a large cost might have built something else.

    def change(place: int, by: int) -> float:
        if held[place] + by < 0:
            return 0.0
        changed = (*held[:place], held[place] + by, *held[place + 1 :])
        return abs(builds(needed, pile, changed, coming) - now) / size

    return [(change(place, 1), change(place, -1)) for place in range(len(needed))]
