"""Rates and means, with how far chance alone could have moved them."""

import math
from collections.abc import Mapping
from itertools import accumulate
from statistics import NormalDist

from cardgen._model.playtest_results import Spread


def z_for(comparisons: int = 1) -> float:
    """Standard errors that make so many intervals all hold together 95 times in 100."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


def wilson(wins: float, trials: int, z: float = z_for()) -> tuple[float, float]:
    """Wilson's interval. Shared wins vary less than whole ones, so it errs on the wide side."""
    if not trials:
        return 0.0, 1.0
    rate, pull = wins / trials, z * z / trials
    half = z * math.sqrt(max(0, rate * (1 - rate)) / trials + pull / (4 * trials))
    middle = rate + pull / 2
    return max(0.0, (middle - half) / (1 + pull)), min(1.0, (middle + half) / (1 + pull))


def spread_of(counts: Mapping[float, int] | Mapping[int, int], trials: int) -> Spread | None:
    """`trials` is how many games the counts came from: scores within one are not independent."""
    pairs: list[tuple[float, int]] = sorted(counts.items())
    total = sum(count for _, count in pairs)
    if not total:
        return None
    mean = sum(value * count for value, count in pairs) / total
    squares = sum((value - mean) ** 2 * count for value, count in pairs)
    deviation = math.sqrt(squares / max(1, total - 1))
    running = list(zip(pairs, accumulate(count for _, count in pairs), strict=True))
    low, median, high = (
        next(value for (value, _), reached in running if reached >= part * total)
        for part in (0.05, 0.5, 0.95)
    )
    return Spread(
        mean, deviation, z_for() * deviation / math.sqrt(trials), low, median, high, pairs
    )
