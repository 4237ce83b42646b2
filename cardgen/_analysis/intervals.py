"""How far chance alone could have moved a rate."""

import math
from statistics import NormalDist


def z_for(comparisons: int = 1) -> float:
    """Standard errors that make so many intervals all hold together 95 times in 100."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


def wilson(wins: float, trials: int, z: float = z_for()) -> tuple[float, float]:
    """Unlike the textbook interval, Wilson's does not claim certainty when nothing was won."""
    if not trials:
        return 0.0, 1.0
    rate, pull = wins / trials, z * z / trials
    half = z * math.sqrt(max(0, rate * (1 - rate)) / trials + pull / (4 * trials))
    middle = rate + pull / 2
    return max(0.0, (middle - half) / (1 + pull)), min(1.0, (middle + half) / (1 + pull))
