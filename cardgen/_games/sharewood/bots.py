"""Sharewood's heuristic bot. Its styles differ only in what they say, and whether they mean it."""

import math
from typing import Any

from cardgen.playtest import Bot, Piece, View

from .trades import HIGH_ACE, SILENCE, trades

_GUESSES = 5  # At what the others will play.


class Merchant(Bot):
    """Says what it plans to play, and goes back on it for a clear gain."""

    temptation = 2.0
    """The points that it takes to make it break a promise."""

    def choose(self, view: View) -> Any:
        if "Aces" in view.question:
            return max(view.options, key=lambda aces: sum(_ace_gain(view, ace) for ace in aces))
        if SILENCE in view.options:
            return self.speak(view)
        prospects = self.prospects(view)
        if (promised := view.facts["promised"][view.seat]) in prospects:
            prospects[promised] += self.temptation
        return max(prospects, key=prospects.__getitem__)

    def speak(self, view: View) -> Any:
        prospects = self.prospects(view)
        return max(prospects, key=prospects.__getitem__)

    def prospects(self, view: View) -> dict[Piece, float]:
        """For each card in hand, the likely worth of the card that playing it would bring."""
        hand, me, robin = view.cards("hand"), view.seat, view.params.robin
        stockpiles = [view.cards("stockpile", seat) for seat in range(view.players)]
        seen = set(hand).union(*stockpiles)
        unseen = [card for card in view.deck("cards") if card not in seen] or list(hand)
        forecast = _Forecast(stockpiles, me, view.params.days)
        # Nearly every card must be played some day, so a good card loses little by waiting.
        patience = min(0.4, 0.12 * forecast.days_left)
        prospects = {card: -patience * forecast.worth(card) for card in hand}
        for _ in range(_GUESSES):
            played = [self.guess(view, seat, seen, unseen) for seat in range(view.players)]
            ranks = [card.rank for card in played]
            for card in prospects:
                ranks[me], got = card.rank, card
                for _, seats in trades(ranks, robin):
                    if me in seats:
                        got = played[seats[seats.index(me) - 1]]
                prospects[card] += forecast.worth(got) / _GUESSES
        return prospects

    def guess(self, view: View, seat: int, seen: set[Piece], unseen: list[Piece]) -> Piece:
        """A promise is believed as far as its maker has kept the earlier ones."""
        facts = view.facts
        promised: Piece | None = facts["promised"][seat]
        if promised and promised not in seen:
            kept, broken = facts["promises kept"][seat], facts["promises broken"][seat]
            if self.rng.random() < (kept + 1.5) / (kept + broken + 2):
                return promised
        return unseen[int(self.rng.random() * len(unseen))]


class HonestMerchant(Merchant):
    """Always keeps its word."""

    temptation = math.inf


class BluffingMerchant(Merchant):
    """Names a card that it does not hold, and plays what suits it."""

    temptation = 0.0

    def speak(self, view: View) -> Any:
        stockpiles = (view.cards("stockpile", seat) for seat in range(view.players))
        seen = set(view.cards("hand")).union(*stockpiles)
        return self.rng.choice([c for c in view.deck("cards") if c not in seen] or [SILENCE])


class Silent(Merchant):
    """Listens, and promises nothing."""

    def speak(self, view: View) -> Any:
        return SILENCE


class _Forecast:
    """A player's likely final score, allowing for the risk of being richest in a suit."""

    def __init__(self, stockpiles: list[tuple[Piece, ...]], me: int, days: int) -> None:
        self.days_left = days - len(stockpiles[me]) - 1
        self.mine: dict[str, list[int]] = {}
        self.rival: dict[str, int] = {}
        for card in stockpiles[me]:
            self.mine.setdefault(card.suit, []).append(card.rank)
        for stockpile in stockpiles[:me] + stockpiles[me + 1 :]:
            sums: dict[str, int] = {}
            for card in stockpile:
                total = sums[card.suit] = sums.get(card.suit, 0) + card.rank
                if total > self.rival.get(card.suit, 0):
                    self.rival[card.suit] = total
        self.worths: dict[Piece, float] = {}

    def worth(self, card: Piece) -> float:
        """What the card would add to the stockpile's score."""
        if card not in self.worths:
            ranks = self.mine.get(card.suit, [])
            before = self._suit(ranks, card.suit)
            self.worths[card] = self._suit([*ranks, card.rank], card.suit) - before
        return self.worths[card]

    def _suit(self, ranks: list[int], suit: str) -> float:
        # The richest rival is the luckiest of several, so their sum grows faster than one's own.
        room = self.rival.get(suit, 0) + 3 + 2 * self.days_left - sum(ranks)
        safety = 0.5 + 0.5 * math.tanh(room / (4 + self.days_left))
        return max([*ranks, 3 * math.sqrt(self.days_left)]) * safety


def _ace_gain(view: View, ace: Piece) -> int:
    """1 if the Ace can be high without making its holder the richest, else -1."""
    sums = [
        sum(card.rank for card in view.cards("stockpile", seat) if card.suit == ace.suit)
        for seat in range(view.players)
    ]
    own = sums.pop(view.seat)
    return 1 if own - 1 + HIGH_ACE < max(sums, default=0) else -1
