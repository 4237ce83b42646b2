"""What a bot's Items and Market cards are worth to it, in points."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.playtest import Piece

from .chances import Counts, builds, margins
from .counting import Count
from .moves import Cost
from .prices import goods_and_counts, offers

SPARE = 0.4
"""An Item that no plan needs."""
_HORIZON = 4  # The turns of drawing that it looks ahead to.
_BOUGHT = 0.6  # The Items a turn that it expects to buy of a good that it prices.
_AS_PAYMENT = 0.48  # An Item's share of the worth of what it could buy.
_ALTERNATIVE = 0.8  # An Item's share of the points that another plan would make of it.
_BUY_CARD = 0.12  # Scales a Buy card's worth to points.


class Plan(NamedTuple):
    """One way to build one Improvement."""

    card: Piece
    name: str
    cost: Cost
    goods: tuple[str, ...]
    needed: Counts
    pile: int
    worth: float
    coming: Counts


class Outlook:
    """It lasts until the turn ends, something is built, or the Market cards change."""

    def __init__(
        self,
        count: Count,
        market: Sequence[Piece],
        built: Sequence[Piece],
        draw: int,
        worth: Callable[[str], float],
        buys: bool,
    ) -> None:
        self.count, self.market, self.worth, self.buys = count, market, worth, buys
        self.turns = min(count.turns_left, _HORIZON)
        self.prices = [
            (card, name, cost)
            for card in market
            for name, cost in offers(card)
            if buys and name in count.chances
        ]
        a_turn = {good: draw * chance for good, chance in count.chances.items()}
        for name in dict.fromkeys(name for _, name, _ in self.prices):
            a_turn[name] += _BOUGHT if name in count.on_sale else _BOUGHT / 2
        self.wild = [card.power.good for card in built if card.power.effect == "wild-good"]
        for card in built:
            if card.power.effect == "salvage":
                a_turn[card.power.good] += card.power.amount
        self.coming = {good: round(2 * rate * self.turns) for good, rate in a_turn.items()}
        self._plans_of: dict[Piece, list[Plan]] = {}
        self.plans = [plan for card in market for plan in self.plans_of(card)]
        self.needed = {good for plan in self.plans for good in plan.goods}
        self.goods: list[str] = []
        self.held: dict[str, int] = {}

    def plans_of(self, card: Piece) -> list[Plan]:
        if card in self._plans_of:
            return self._plans_of[card]
        plans = self._plans_of[card] = []
        for name, cost in offers(card):
            if (pile := self.count.piles.get(name)) and (worth := self.worth(name)):
                goods, needed = goods_and_counts(cost)
                coming = tuple([self.coming[good] for good in goods])
                plans.append(Plan(card, name, cost, goods, needed, pile, worth, coming))
        return plans

    def hold(self, goods: list[str]) -> None:
        """Work out what one more of each good would gain, and one fewer lose."""
        if self.held and goods == self.goods:
            return
        self.goods = goods
        self._ratings: dict[Piece, float] = {}
        self._claims: list[tuple[Plan, float]] | None = None
        held = self.held = dict.fromkeys(self.coming, 0)
        for good in goods:
            held[good] += 1
        gain = self.gain = dict.fromkeys(held, 0.0)
        loss = self.loss = dict.fromkeys(held, 0.0)
        self._losses: list[tuple[str, str, float]] = []
        for plan in self.plans:
            have = tuple([held[good] for good in plan.goods])
            changes = margins(plan.needed, plan.pile, have, plan.coming)
            for good, (more, fewer) in zip(plan.goods, changes, strict=True):
                gain[good] = max(gain[good], more * plan.worth)
                if fewer:
                    loss[good] = max(loss[good], fewer * plan.worth)
                    self._losses.append((plan.name, good, fewer * plan.worth))
        if self.turns:
            for _, name, cost in self.prices:
                for good in cost:
                    if held[good]:
                        loss[good] = max(
                            loss[good], _AS_PAYMENT * gain[name] / len(cost) / held[good]
                        )
            for good in self.wild:
                loss[good] = max(loss[good], 1.5 / max(1, held[good]))

    def loss_to_others(self, name: str, good: str) -> float:
        """What spending an Item on this Improvement costs the plans for the rest."""
        most = 0.0
        for other, spent, loss in self._losses:
            if spent == good and other != name and loss > most:
                most = loss
        return most

    def rating(self, card: Piece) -> float:
        """What a Market card adds to the others in hand, whether or not it is one of them."""
        if card not in self._ratings:
            gets_a_good = offers(card)[0][0] in self.coming
            self._ratings[card] = (self._rate_buy if gets_a_good else self._rate_build)(card)
        return self._ratings[card]

    def _expected(self, plan: Plan, pile: int) -> float:
        return builds(plan.needed, pile, tuple([self.held[g] for g in plan.goods]), plan.coming)

    def _rate_build(self, card: Piece) -> float:
        if self._claims is None:
            self._claims = [
                (plan, _ALTERNATIVE * plan.worth / len(plan.cost) * self._expected(plan, 1))
                for plan in self.plans
            ]
        best = 0.0
        for plan in self.plans_of(card):
            net = plan.worth
            for good, need in zip(plan.goods, plan.needed, strict=True):
                elsewhere = SPARE
                for other, claim in self._claims:
                    if good in other.goods and other.card is not card:
                        elsewhere = max(elsewhere, claim * (1.25 if other.name == plan.name else 1))
                net -= need * elsewhere
            best = max(best, net * self._expected(plan, plan.pile))
        # With few players the game is long, and a pile is less often emptied by others.
        return best * max(0.3, 0.75 / max(1, len(self.count.rivals)))

    def _rate_buy(self, card: Piece) -> float:
        if not self.buys:
            return 0.0
        others = {(name, cost) for other, name, cost in self.prices if other is not card}
        worth = 0.0
        for name, cost in offers(card):
            if name not in self.coming or (name, cost) in others:
                continue
            want = 0.0
            for plan in self.plans:
                if name in plan.goods:
                    want = max(
                        want, plan.worth / len(plan.cost) * min(2, plan.cost.count(name)) / 2
                    )
            to_spare = min(
                (self.held[good] + 0.4 * self.turns) * (0.35 if good in self.needed else 1)
                for good in cost
            )
            worth += (want + 0.3) * to_spare / len(cost) ** 2
        rivals = len({other for other, _, _ in self.prices} - {card})
        return _BUY_CARD * worth * 3 / (2 + rivals)
