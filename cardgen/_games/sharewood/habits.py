"""One-note strategies, to attack the game with. Each is the heuristic bot with one fixed habit."""

import math
from typing import Any

from cardgen.playtest import Piece, View

from .bots import Merchant
from .talk import REFUSE, SILENCE


class HonestMerchant(Merchant):
    """Never bluffs, and always keeps its word."""

    bluffing = (0, 0)
    temptation = math.inf


class BluffingMerchant(Merchant):
    """Bluffs every day."""

    bluffing = (1, 1)


class Turncoat(Merchant):
    """Means what it says when it says it, and breaks its word for any gain at all."""

    bluffing = (0, 0)
    temptation = 0.0


class Silent(Merchant):
    """Listens, and says nothing."""

    def offer(self, view: View) -> Any:
        return SILENCE

    def answer(self, view: View) -> Any:
        return SILENCE


class Agreeable(Merchant):
    """Answers an offer whenever it can, and agrees to whatever is proposed."""

    def is_keen(self, gain: float) -> bool:
        return True


class Stubborn(Merchant):
    """Makes offers, but never a deal."""

    def answer(self, view: View) -> Any:
        return SILENCE

    def reply(self, view: View) -> Any:
        return REFUSE


class Trusting(Merchant):
    """Believes every promise that its own hand does not disprove."""

    def trust(self, view: View, seat: int, card: Piece) -> float:
        return 0.99


class Wary(Merchant):
    """Believes nothing."""

    def trust(self, view: View, seat: int, card: Piece) -> float:
        return 0.0


class Greedy(Merchant):
    """Goes for high cards, with no thought of being the richest."""

    fears_robbery = False


class PlaysHigh(Merchant):
    """Always plays its highest rank."""

    def liking(self, rank: int) -> float:
        return rank

    def weigh(self, view: View) -> dict[Piece, float]:
        gains = super().weigh(view)
        most = max(self.liking(card.rank) for card in gains)
        return {card: gain - 1000 * (self.liking(card.rank) < most) for card, gain in gains.items()}


class PlaysLow(PlaysHigh):
    """Always plays its lowest rank."""

    def liking(self, rank: int) -> float:
        return -rank


class PlaysMiddle(PlaysHigh):
    """Always plays the rank nearest to 7, out of Robin Hood's way."""

    def liking(self, rank: int) -> float:
        return -abs(rank - 7)


HABITS: dict[str, type[Merchant]] = {
    "honest": HonestMerchant,
    "bluffer": BluffingMerchant,
    "turncoat": Turncoat,
    "silent": Silent,
    "agreeable": Agreeable,
    "stubborn": Stubborn,
    "trusting": Trusting,
    "wary": Wary,
    "greedy": Greedy,
    "high": PlaysHigh,
    "low": PlaysLow,
    "middle": PlaysMiddle,
}
