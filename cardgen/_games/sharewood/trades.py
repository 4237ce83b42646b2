"""Who trades with whom, once the day's cards are revealed."""

from collections.abc import Sequence

ACES = "Which Aces count 14?"
HIGH_ACE = 14
_MATCHES = {2: "pair", 3: "triple"}


def trades(ranks: Sequence[int], robin: str) -> list[tuple[str, list[int]]]:
    """Each trade's name and its seats. Every seat passes its card to the next in the list."""
    found: list[tuple[str, list[int]]] = []
    unmatched = ranks
    if len(set(ranks)) < len(ranks):
        unmatched = [rank for rank in ranks if ranks.count(rank) == 1]
        for shared in sorted(set(ranks).difference(unmatched)):
            seats = [seat for seat, rank in enumerate(ranks) if rank == shared]
            found.append((_MATCHES.get(len(seats), "quadruple"), seats))
    if len(unmatched) > 1:
        high, low = max(unmatched), min(unmatched)
        if robin == "unmatched" or (high == max(ranks) and low == min(ranks)):
            found.append(("robin_hood", [ranks.index(high), ranks.index(low)]))
    return found
