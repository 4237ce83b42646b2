"""Loops of trades that gain goods from nothing.

A trade may take and give several goods, so a loop is not just a cycle in a graph. It is a number
of uses for each trade that leaves no good short and some good over: a linear programme, solved
here exactly, in whole numbers.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

Change = Mapping[str, int]
"""What one use of a trade does to each good."""

_MOST_LOOPS = 10


def gaining_loops(changes: Sequence[Change]) -> Iterator[dict[int, int]]:
    """Loops with nothing to spare, each as the uses of the trades at those indices."""
    first_with = {
        frozenset(change.items()): index for index, change in reversed([*enumerate(changes)])
    }
    candidates = sorted(first_with.values())
    for _ in range(_MOST_LOOPS):
        candidates = _affordable(changes, candidates)
        loop = _best_mix(changes, candidates)
        if not loop:
            return
        for index in list(loop):
            if index in loop:
                loop = _best_mix(changes, [other for other in loop if other != index]) or loop
        yield loop
        candidates.remove(max(loop, key=lambda index: sum(changes[index].values())))


def net_change(changes: Sequence[Change], loop: Mapping[int, int]) -> dict[str, int]:
    net: Counter[str] = Counter()
    for index, uses in loop.items():
        net.update({good: count * uses for good, count in changes[index].items()})
    return {good: count for good, count in net.items() if count}


def _affordable(changes: Sequence[Change], indices: list[int]) -> list[int]:
    """Drops the trades that spend a good which none of the others wins back."""
    while True:
        won = {good for index in indices for good, count in changes[index].items() if count > 0}
        kept = [i for i in indices if all(n >= 0 or good in won for good, n in changes[i].items())]
        if len(kept) == len(indices):
            return kept
        indices = kept


def _best_mix(changes: Sequence[Change], indices: list[int]) -> dict[int, int]:
    """Maximises the gain of one use shared among the trades, with no good left short."""
    goods = sorted({good for index in indices for good in changes[index]})
    rows = [[-changes[index].get(good, 0) for index in indices] + [0] for good in goods]
    rows.append([1] * len(indices) + [1])
    rows.append([-sum(changes[index].values()) for index in indices] + [0])
    basis = _simplex(rows)
    if rows[-1][-1] <= 0:
        return {}
    uses = {indices[v]: row[-1] for v, row in zip(basis, rows, strict=False) if v < len(indices)}
    divisor = math.gcd(*uses.values())
    return {index: count // divisor for index, count in sorted(uses.items()) if count}


def _simplex(rows: list[list[int]]) -> list[int]:
    """Pivots in place by Bland's rule, which cannot cycle, and returns each row's variable.

    The last row is the objective and the last column the bounds. All entries share one
    denominator, so they stay whole.
    """
    outside = list(range(len(rows[0]) - 1))
    basis = list(range(len(outside), len(outside) + len(rows) - 1))
    denominator = 1
    while improving := [column for column in range(len(outside)) if rows[-1][column] < 0]:
        column = min(improving, key=outside.__getitem__)
        able = [index for index in range(len(basis)) if rows[index][column] > 0]
        leaving = min(able, key=lambda i: (Fraction(rows[i][-1], rows[i][column]), basis[i]))
        pivot_row, pivot = rows[leaving], rows[leaving][column]
        for row in rows:
            if row is not pivot_row:
                factor = row[column]
                row[:] = [
                    (a * pivot - factor * b) // denominator
                    for a, b in zip(row, pivot_row, strict=True)
                ]
                row[column] = -factor
        pivot_row[column], denominator = denominator, pivot
        outside[column], basis[leaving] = basis[leaving], outside[column]
    return basis
