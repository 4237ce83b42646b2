"""Rates and means over many games, with how far chance alone could have moved them."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from cardgen._analysis.intervals import wilson, z_for
from cardgen._model.playtest_results import CardStanding, Report, Spread, Standing
from cardgen.playtest._match import Match
from cardgen.playtest._pieces import Piece
from cardgen.playtest._seats import seat_verdict
from cardgen.playtest._tally import Tally

OUTLIER_MARGIN = 0.03  # With enough games every card differs a little, which is no news.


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


def summarize(match: Match, tally: Tally, seed: int) -> Report:
    seats, bots = range(tally.players), dict.fromkeys(match.lineup)
    scores: Counter[float] = Counter()
    for (_, _, score), count in tally.scores.items():
        scores[score] += count
    events = sorted({*match.rules.events, *tally.events}, key=str)
    report = Report(
        players=tally.players,
        seed=seed,
        rotated=match.rotate,
        games=tally.games,
        finished=tally.finished,
        stalled=tally.games - tally.finished,
        stalled_seeds=tally.stalled_seeds,
        seats=[_standing(f"Player {seat + 1}", tally, [seat], bots, 1) for seat in seats],
        bots=[_standing(bot, tally, seats, [bot], match.lineup.count(bot)) for bot in bots],
        scores=spread_of(scores, tally.finished),
        margin=spread_of(tally.margins, tally.finished),
        length=spread_of(tally.rounds, tally.finished),
        moves=tally.moves / max(1, tally.finished),
        events={str(name): tally.events[name] / tally.games for name in events},
        cards=_cards(tally, match.components.distinct()),
        lineup=list(match.lineup),
    )
    verdict = seat_verdict(report.seats, report.finished, report.seats_have_own_bots)
    return replace(report, seat_verdict=verdict)


def _standing(
    name: str, tally: Tally, seats: Collection[int], bots: Collection[str], chairs: int
) -> Standing:
    """A bot in several chairs wins as a team, and then the team's rate is split among them."""
    wins = sum(tally.wins[seat, bot] for seat in seats for bot in bots) / tally.win
    points = sum(
        score * count
        for (seat, bot, score), count in sorted(tally.scores.items())
        if seat in seats and bot in bots
    )
    # Shared wins vary less than whole ones, so this errs on the wide side.
    low, high = wilson(wins, tally.finished)
    played = max(1, tally.finished) * chairs
    return Standing(name, wins / played, (low / chairs, high / chairs), points / played)


def _cards(tally: Tally, cards: Sequence[Piece]) -> list[CardStanding]:
    users: Counter[Piece | str] = Counter()
    shares: Counter[Piece | str] = Counter()
    for card in cards:
        for share, counts in tally.users.items():
            for card_or_deck in (card, card._key[0]):
                users[card_or_deck] += counts[card._order]
                shares[card_or_deck] += share * counts[card._order]
    in_play = [card for card in cards if users[card._key[0]]]
    strict = z_for(max(1, len(in_play)))

    def standing(card: Piece) -> CardStanding:
        # Winners use more cards of every kind, so a card is measured against its own deck.
        deck, card_id = card._key
        usual = shares[deck] / tally.win / users[deck]
        wins, count = shares[card] / tally.win, users[card]
        rate, (low, high) = wins / max(1, count), wilson(wins, count, strict)
        strong, weak = low > usual + OUTLIER_MARGIN, high < usual - OUTLIER_MARGIN
        outlier: Any = "strong" if strong else "weak" if weak else None
        uses, edge = tally.uses[card._order] / tally.finished, rate - usual if count else 0.0
        return CardStanding(deck, card_id, uses, count, rate, wilson(wins, count), edge, outlier)

    return [standing(card) for card in in_play]
