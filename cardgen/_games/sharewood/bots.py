"""Sharewood's heuristic bot. habits.py has the same bot with one fixed habit at a time."""

from collections import Counter
from random import Random
from typing import Any

from cardgen.playtest import Bot, Piece, View

from . import talk
from .outlook import Outlook, Promise, ace_gain
from .talk import AGREE, BLUFF, REFUSE, SILENCE, CounterOffer, Offer, Proposal
from .trades import ACES

_NO_USE = -99.0
_RETICENCE = 0.5  # How often it keeps quiet about a very high or low card, when it is not bluffing.


class Merchant(Bot):
    """Counts cards, haggles, bluffs about half the time, and remembers who broke their word."""

    bluffing = (0.25, 0.65)
    """Its share of days to bluff on is drawn from this range for each game, as people differ."""
    temptation = 0.7
    """The points that it takes to make it break a promise that it meant. A deal doubles them."""
    slack = 0.5
    """The points by which a deal may look worse than its best play, and still be made."""
    fears_robbery = True

    outlook: Outlook
    prospects: dict[Piece, float]

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.bluff_rate = rng.uniform(*self.bluffing)
        self.betrayals: Counter[int] = Counter()
        """How often each rival has broken a deal with this player."""
        self.day = -1
        self.is_bluffing = False
        self.decoy: Piece | None = None
        self.watched: tuple[int, int] | None = None
        """The partner in today's deal, and how many promises they had broken before."""

    def choose(self, view: View) -> Any:
        if view.question == ACES:
            return max(view.options, key=lambda aces: sum(ace_gain(view, ace) for ace in aces))
        if view.round != self.day:
            self.start_day(view)
        match view.question:
            case talk.OFFER:
                return self.offer(view)
            case talk.BLUFF_RANK:
                return talk.rank_option(self.decoy.rank) if self.decoy else view.options[-1]
            case talk.BLUFF_CARD:
                return self.decoy or view.options[0]
            case talk.ANSWER:
                return self.answer(view)
            case talk.PROPOSE:
                return max(view.options, key=lambda proposal: self.appeal(view, proposal))
            case talk.REPLY:
                return self.reply(view)
            case talk.LAST_WORD:
                card, offer = view.about["you_play"], view.about["in_return_for"]
                return AGREE if self.accepts(view, card, offer) else REFUSE
        return self.play(view)

    def start_day(self, view: View) -> None:
        if self.watched:
            partner, broken = self.watched
            self.betrayals[partner] += view.facts["promises broken"][partner] > broken
        self.day, self.watched, self.decoy = view.round, None, None
        self.outlook = Outlook(view, self.fears_robbery)
        self.prospects = self.weigh(view)
        # The truth costs most about a card that Robin Hood may take, so that is when it lies.
        rate, extremity = self.bluff_rate, self.outlook.extremity(self.plan())
        self.is_bluffing = self.rng.random() < rate + 6 * rate * (1 - rate) * (extremity - 0.55)

    def trust(self, view: View, seat: int, card: Piece) -> float:
        """The chance that a rival plays the card named. A betrayal of this player counts twice."""
        kept, broken = view.facts["promises kept"][seat], view.facts["promises broken"][seat]
        record: float = (kept + 1) / (kept + broken + self.betrayals[seat] + 2)
        # Others too lie most about very high and very low cards.
        return record * (1 + (1 - record) * (0.45 - self.outlook.extremity(card)))

    def promises(self, view: View) -> tuple[Promise, ...]:
        """Nobody can play a card that is in this player's hand, and only one can play any card."""
        said = list(view.facts["promised"])
        said[view.seat] = None
        return tuple(
            (card, self.trust(view, seat, card) / said.count(card))
            for seat, card in enumerate(said)
            if card and card in self.outlook.unseen
        )

    def weigh(self, view: View) -> dict[Piece, float]:
        """The gain from playing each card today and not later."""
        takings, cost = self.outlook.takings(self.promises(view)), self.outlook.cost
        return {card: taking - cost[card] for card, taking in takings.items()}

    def plan(self) -> Piece:
        return max(self.prospects, key=self.prospects.__getitem__)

    def offer(self, view: View) -> Any:
        plan, outlook = self.plan(), self.outlook
        if not self.is_bluffing:
            is_at_risk = outlook.is_low(plan) or outlook.is_high(plan)
            return SILENCE if is_at_risk and self.rng.random() < _RETICENCE else plan
        decoys = [card for card in outlook.hand if card is not plan]
        decoys += self.rng.choices(outlook.unseen, k=2)
        # A high card that feels safe in company is the prize for a low one.
        highest = max(decoys, key=lambda card: card.rank)
        self.decoy = highest if outlook.is_low(plan) else self.rng.choice(decoys)
        return self.decoy if self.decoy in outlook.hand else BLUFF

    def answer(self, view: View) -> Any:
        self.prospects = self.weigh(view)
        hand, unplayed = self.outlook.hand, self.outlook.unplayed
        appeals = [
            (self.appeal(view, proposal), offer)
            for offer in view.options[1:]
            for proposal in talk.proposals(offer, hand, unplayed)
        ]
        appeal, offer = max(appeals, key=lambda pair: pair[0], default=(0, SILENCE))
        return offer if self.is_keen(appeal) else SILENCE

    def is_keen(self, gain: float) -> bool:
        return gain > 0

    def appeal(self, view: View, proposal: Proposal) -> float:
        """Above 0 if it is worth proposing."""
        outlook, offered = self.outlook, proposal.offer.card
        if not self.is_bluffing:
            return self.gain(view, proposal.card, proposal.offer)
        # A false promise of company keeps a high card on its way to this player's low one.
        if proposal.card.rank != offered.rank or offered in outlook.hand:
            return _NO_USE
        is_trap = outlook.is_high(offered) and outlook.is_low(plan := self.plan())
        return outlook.worth[offered] - outlook.worth[plan] if is_trap else _NO_USE

    def gain(self, view: View, card: Piece, offer: Offer) -> float:
        """From playing `card` for a rival's, over the best play without a deal."""
        outlook = self.outlook
        if card not in outlook.hand or offer.card not in outlook.unseen:
            return _NO_USE
        if card.rank == offer.card.rank:
            trust = self.trust(view, offer.seat, offer.card)
            taking = trust * outlook.worth[offer.card] + (1 - trust) * outlook.usual[card]
            prospect = taking - outlook.cost[card]
        elif outlook.worth[offer.card] > outlook.worth[card]:
            prospect = self.prospects[card]
        else:
            return _NO_USE
        grudge = self.betrayals[offer.seat]
        return prospect - max(self.prospects.values()) + self.slack - grudge

    def accepts(self, view: View, card: Piece, offer: Offer) -> bool:
        """While bluffing it agrees to anything, as a deal makes the partner easier to foresee."""
        return self.is_bluffing or self.is_keen(self.gain(view, card, offer))

    def reply(self, view: View) -> Any:
        answer, card = view.about["proposed"], view.facts["promised"][view.seat]
        if self.accepts(view, card, answer):
            return AGREE
        counters = [option for option in view.options if isinstance(option, CounterOffer)]
        gains = {each: self.gain(view, card, Offer(answer.seat, each.card)) for each in counters}
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and self.is_keen(gains[best]) else REFUSE

    def play(self, view: View) -> Piece:
        self.prospects = self.weigh(view)
        for deal in view.facts["deals"]:
            if view.seat in (seats := [side.seat for side in deal]):
                partner = sum(seats) - view.seat
                self.watched = partner, view.facts["promises broken"][partner]
        promised = view.facts["promised"][view.seat]
        if promised in self.prospects and not self.is_bluffing:
            self.prospects[promised] += self.temptation * (2 if self.watched else 1)
        return self.plan()
