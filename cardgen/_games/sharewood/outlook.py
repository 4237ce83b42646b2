"""Counting cards: what each is worth to a player, and which one each play is likely to bring."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from cardgen.playtest import Piece, View

from .talk import by_rank
from .trades import HIGH_ACE

Promise = tuple[Piece, float]
"""A card that a rival has named, and the chance that they will play it."""


class Outlook:
    """One player's, for one day."""

    def __init__(self, view: View, fears_robbery: bool) -> None:
        self.hand = hand = view.cards("hand")
        self._rivals, self._is_strict = view.players - 1, view.params.robin == "strict"
        stockpiles = [view.cards("stockpile", seat) for seat in range(view.players)]
        own = stockpiles.pop(view.seat)
        days_left = view.params.days - len(own) - 1
        unseen = list(view.deck("cards"))
        for card in chain(hand, own, *stockpiles):
            unseen.remove(card)
        self.unseen = unseen or list(hand)
        unplayed = [*self.unseen, *hand]
        self.unplayed = by_rank(unplayed)
        self.worth = _worths(unplayed, own, stockpiles, days_left, fears_robbery)
        """What each unplayed card would add to the final score."""
        self._places = {rank: place for place, rank in enumerate(sorted(self.unplayed))}
        # By rank: the chance that a silent rival plays it, and that chance times its worth.
        self._chances, self._gains = [1e-9] * len(self._places), [0.0] * len(self._places)
        share = 1 / len(self.unseen)
        for card in self.unseen:
            place = self._places[card.rank]
            self._chances[place] += share
            self._gains[place] += share * self.worth[card]
        self._known: dict[tuple[Promise, ...], dict[Piece, float]] = {}
        self.usual = self.takings(())
        """What each card in hand brings when nothing is known of the others' plays."""
        floor = sorted(self.usual.values())[:2][-1]
        self.cost = {card: max(floor, usual) for card, usual in self.usual.items()}
        """What playing a card today gives up: all but the worst would be played on a later day."""

    def extremity(self, card: Piece) -> float:
        """From 0 for the middle rank, to 1 for the highest and the lowest."""
        return abs(2 * self._places[card.rank] / max(1, len(self._places) - 1) - 1)

    def is_low(self, card: Piece) -> bool:
        return 3 * self._places[card.rank] < len(self._places) - 1

    def is_high(self, card: Piece) -> bool:
        return 3 * self._places[card.rank] > 2 * (len(self._places) - 1)

    def takings(self, promises: tuple[Promise, ...]) -> dict[Piece, float]:
        """For each card in hand, the likely worth of the card that playing it would bring."""
        if promises not in self._known:
            self._known[promises] = self._takings(promises)
        return self._known[promises]

    def _takings(self, promises: Sequence[Promise]) -> dict[Piece, float]:
        """Rivals are taken to choose independently, so their chances multiply."""
        named = [(self._places[c.rank], trust, trust * self.worth[c]) for c, trust in promises]
        named += [(-1, 0.0, 0.0)] * (self._rivals - len(named))
        ranks, lower = [], 0.0
        for place, (usual, usual_gain) in enumerate(zip(self._chances, self._gains, strict=True)):
            # The chances that all rivals play under this rank, or over it, or do not match it.
            under = over = alone = 1.0
            # That just one plays it, and is the highest, or the lowest. A gain is chance × worth.
            top = top_gain = bottom = bottom_gain = matches = match_gain = 0.0
            for at, trust, worth in named:
                doubt = 1 - trust
                chance, gain, below = doubt * usual, doubt * usual_gain, doubt * lower
                if at == place:
                    chance, gain = chance + trust, gain + worth
                elif at < place:
                    below += trust
                above = 1 - below - chance
                top, top_gain = top * below + under * chance, top_gain * below + under * gain
                bottom = bottom * above + over * chance
                bottom_gain = bottom_gain * above + over * gain
                under, over, alone = under * below, over * above, alone * (1 - chance)
                matches, match_gain = matches + chance, match_gain + gain
            lower += usual
            swapped = match_gain / matches if matches else 0.0
            ranks.append((under, over, alone, swapped, top, top_gain, bottom, bottom_gain))
        unders, overs, alones, swaps, tops, top_gains, bottoms, bottom_gains = zip(
            *ranks, strict=True
        )
        takings = {}
        for card in self.hand:
            at, own = self._places[card.rank], self.worth[card]
            total = own + (1 - alones[at]) * (swaps[at] - own)
            if overs[at] > 0.01 and (up := at + 1) < len(ranks):  # It may fetch the highest.
                total += overs[at] * self._robin(own, tops[up:], top_gains[up:], 1 - unders[up])
            if unders[at] > 0.01 and at:
                beyond = 1 - overs[at - 1]
                total += unders[at] * self._robin(own, bottoms[:at], bottom_gains[:at], beyond)
            takings[card] = total
        return takings

    def _robin(
        self, own: float, chances: Iterable[float], gains: Iterable[float], beyond: float
    ) -> float:
        """The gain from Robin Hood for a card at one end, if the rank at the other is unshared."""
        unshared = sum(chances)
        return (sum(gains) - own * unshared) / ((beyond if self._is_strict else unshared) + 1e-9)


def _worths(
    cards: Iterable[Piece],
    own: Iterable[Piece],
    others: Sequence[Iterable[Piece]],
    days_left: int,
    fears_robbery: bool,
) -> dict[Piece, float]:
    richest: dict[str, int] = {}
    for stockpile in others:
        sums: dict[str, int] = {}
        for card in stockpile:
            total = sums[card.suit] = sums.get(card.suit, 0) + card.rank
            if total > richest.get(card.suit, 0):
                richest[card.suit] = total
    suits: dict[str, tuple[int, float, float]] = {}
    worths = {}
    for card in cards:
        if card.suit not in suits:
            ranks = [each.rank for each in own if each.suit == card.suit]
            limit = _safe_sum(richest.get(card.suit, 0), len(others), days_left)
            best, room = max(ranks, default=0), limit - sum(ranks) if fears_robbery else math.inf
            suits[card.suit] = best, room, _suit_score(best, room, days_left)
        (best, room, now), rank = suits[card.suit], card.rank
        worths[card] = _suit_score(rank if rank > best else best, room - rank, days_left) - now
    return worths


# The numbers in these two are a least-squares fit to how suits ended in the bots' own games.


def _safe_sum(richest_rival: int, rivals: int, days_left: int) -> int:
    """The sum in a suit at which one is as likely as not to be robbed of it."""
    return round(
        7 + 0.66 * richest_rival + 1.55 * days_left + 0.45 * (rivals - 4) * (days_left + 1)
    )


@lru_cache(maxsize=4096)
def _suit_score(best: int, room: float, days_left: int) -> float:
    """The likely points from a suit, from one's best card and one's sum's distance from robbery."""
    improved = best + (1 - 0.6**days_left) * max(0, 8 - best)
    return improved * (0.5 + 0.5 * math.tanh(room / (3.2 + 2.9 * days_left)))


def ace_gain(view: View, ace: Piece) -> int:
    """1 if the Ace can be high without making its holder the richest, else -1."""
    sums = [
        sum(card.rank for card in view.cards("stockpile", seat) if card.suit == ace.suit)
        for seat in range(view.players)
    ]
    own = sums.pop(view.seat)
    return 1 if own - 1 + HIGH_ACE < max(sums, default=0) else -1
