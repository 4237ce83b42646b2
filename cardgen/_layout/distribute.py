"""Sharing out one axis of a row or column. Plain arithmetic."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen._text.lines import TOLERANCE


class Claim(NamedTuple):
    least: float
    natural: float
    most: float
    grow: float


def into_lines(claims: list[Claim], room: float, gap: float) -> list[range]:
    """The indices on each line of a row or column that wraps."""
    lines, start, used = [], 0, 0.0
    for index, claim in enumerate(claims):
        if index > start and used + claim.natural > room + TOLERANCE:
            lines.append(range(start, index))
            start, used = index, 0.0
        used += claim.natural + gap
    return [*lines, range(start, len(claims))]


def share_out(claims: list[Claim], room: float) -> list[float]:
    """Each claim's size. They add up to more than `room` only if nothing else can be done."""
    shortage = sum(claim.natural for claim in claims) - room
    if shortage <= 0:
        return _grown(claims, room)
    slack = sum(claim.natural - claim.least for claim in claims)
    squeeze = min(1.0, shortage / slack) if slack else 0.0
    return [claim.natural - (claim.natural - claim.least) * squeeze for claim in claims]


def _grown(claims: list[Claim], room: float) -> list[float]:
    """Growers divide what the others leave, by their `grow`, within their own bounds."""
    sizes = [claim.natural for claim in claims]
    growing = [index for index, claim in enumerate(claims) if claim.grow]
    while growing:
        free = room - sum(sizes) + sum(sizes[index] for index in growing)
        per_share = free / sum(claims[index].grow for index in growing)
        misses = {}
        for index in growing:
            claim = claims[index]
            sizes[index] = max(claim.natural, min(claim.most, per_share * claim.grow))
            misses[index] = sizes[index] - per_share * claim.grow
        total = sum(misses.values())
        if abs(total) < 1e-6:
            break
        # As in CSS: settle those held back on the side that outweighs, and divide again.
        growing = [index for index in growing if misses[index] * total <= 0]
    return sizes


def offsets(sizes: Sequence[float], room: float, gap: float, justify: str) -> list[float]:
    count = len(sizes)
    free = max(0.0, room - sum(sizes) - gap * (count - 1))
    at, extra = {
        "start": (0.0, 0.0),
        "center": (free / 2, 0.0),
        "end": (free, 0.0),
        "space-between": (0.0, free / max(1, count - 1)),
        "space-around": (free / max(1, count) / 2, free / max(1, count)),
        "space-evenly": (free / (count + 1), free / (count + 1)),
    }[justify]
    starts = []
    for size in sizes:
        starts.append(at)
        at += size + gap + extra
    return starts
