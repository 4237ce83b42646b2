"""How a bot rates its goods and Market cards."""

from collections.abc import Sequence

from cardgen.playtest import Piece, View

from .moves import Cost
from .prices import missing, offers

_NEARNESS = (1.0, 0.45, 0.2, 0.08)  # The worth of a plan that lacks no Item, one, two, three.


class Outlook:
    def __init__(self, view: View) -> None:
        self.goods = [card.name for card in view.cards("hand")]
        self.market = view.cards("Market cards")
        self.values = {card.name: card.value for card in set(view.cards("Improvements"))}
        self.plans = [plan for card in self.market for plan in self.plans_of(card)]
        self.last_turn = view.count("Item deck") <= view.params.draw * (
            view.players - 1 - view.seat
        )

    def plans_of(self, card: Piece) -> list[tuple[int, Cost]]:
        """What the card can still build: each value and its cost."""
        return [(self.values[name], cost) for name, cost in offers(card) if name in self.values]

    def promise(self, goods: Sequence[str]) -> float:
        """The worth of the best Improvement that these goods are near to."""
        best, reach = 0.0, 1 if self.last_turn else len(_NEARNESS)
        for value, cost in self.plans:
            if value > best and (short := missing(cost, goods)) < reach:
                best = max(best, value * _NEARNESS[short])
        return best

    def without(self, cost: Sequence[str]) -> list[str]:
        left = list(self.goods)
        for good in cost:
            if good in left:
                left.remove(good)
        return left

    def demand(self, good: str) -> float:
        """How much the plans ask for a good, given how many are in hand."""
        held = max(1, self.goods.count(good))
        return sum(value / len(cost) * (cost.count(good) / held) ** 2 for value, cost in self.plans)

    def loss(self, good: str) -> float:
        """What parting with one Item would cost."""
        drop = self.promise(self.goods) - self.promise(self.without([good]))
        return drop + 0.15 * self.demand(good)

    def rating(self, card: Piece, goods_names: set[str]) -> float:
        """A Market card's worth. One that builds from an empty pile has none."""
        if plans := self.plans_of(card):
            return 2 + max(value / (1 + missing(cost, self.goods)) for value, cost in plans) / 4
        prices = [(name, cost) for name, cost in offers(card) if name in goods_names]
        if not prices:
            return 0.0
        alone = not any(c is not card and offers(c)[0][0] in goods_names for c in self.market)
        return 3 * alone + max(min(2, 0.5 + self.demand(n) / 4) / len(cost) for n, cost in prices)
