"""Whether any seat wins more or less than chance can explain."""

import math
from collections.abc import Sequence

from cardgen._core.wording import counted, in_words
from cardgen._model.playtest_results import SeatVerdict, Standing

_FALSE_ALARMS = 0.05  # For the whole table, however many seats it has.


def seat_verdict(seats: Sequence[Standing], games: int, seats_have_own_bots: bool) -> SeatVerdict:
    if not games or len(seats) < 2:
        why = "there is only one" if games else "no game finished"
        return SeatVerdict("unknown", [], [], f"The seats cannot be compared, as {why}.")
    if seats_have_own_bots:
        text = (
            "These games cannot show whether a seat is favoured: different bots kept the same "
            "seats, so a lead may be the bot's or the seat's. Add --rotate to tell them apart."
        )
        return SeatVerdict("unknown", [], [], text)
    fair = 1 / len(seats)
    # With two seats, one's lead is the other's lag, so there is only one comparison.
    limit = _FALSE_ALARMS / 2 / (len(seats) if len(seats) > 2 else 1)
    ahead = [s for s in seats if _chance_of_at_least(s.win_rate, games, fair) < limit]
    behind = [s for s in seats if _chance_of_at_least(1 - s.win_rate, games, 1 - fair) < limit]
    if not ahead and not behind:
        gap = max(abs(end - fair) for seat in seats for end in seat.interval)
        text = (
            f"No seat is favoured beyond noise. With {counted(games, 'game')}, a seat could still "
            f"be about {100 * gap:.1f} points from a fair share."
        )
        return SeatVerdict("even", [], [], text)
    clauses = [
        f"{in_words([f'{seat.name} ({seat.win_rate:.1%})' for seat in group])} "
        f"{'is' if len(group) == 1 else 'are'} {words} beyond noise."
        for group, words in ((ahead, "favoured"), (behind, "at a disadvantage"))
        if group
    ]
    text = f"{' '.join(clauses)} A fair share is {fair:.1%}."
    return SeatVerdict("uneven", [s.name for s in ahead], [s.name for s in behind], text)


def _chance_of_at_least(rate: float, games: int, fair: float) -> float:
    """The binomial tail, since a normal curve cries wolf in a short run. 1 if there is no lead."""
    wins = math.floor(rate * games + 1e-6)  # Shared wins leave fractions.
    if wins <= fair * games:
        return 1.0
    ways = math.lgamma(games + 1) - math.lgamma(wins + 1) - math.lgamma(games - wins + 1)
    total = term = math.exp(ways + wins * math.log(fair) + (games - wins) * math.log(1 - fair))
    while term > total * 1e-9:
        term *= (games - wins) / (wins + 1) * fair / (1 - fair)
        total, wins = total + term, wins + 1
    return total
