"""The kinder Shopgifting's heuristic bot. habits.py has its one-note variants."""

from collections import Counter
from typing import Any

from cardgen.playtest import Bot, Piece, View

from . import moves
from .counting import Count
from .moves import Build, Buy, Stock, Use
from .outlook import SPARE, Outlook
from .prices import offers
from .routes import Route, route_to
from .rulings import rulings_of

# The points that a power is worth for each turn that is left.
_A_TURN = {
    "salvage": 1.2,
    "switch-market": 0.8,
    "wild-good": 0.4,
    "redraw-market": 0.3,
    "any-payment": 0.2,
    "buy-discount": 0.2,
    "take-back": 0.1,
}
_POOR = 2.0  # A Market card worth fewer points is worth replacing.


class Villager(Bot):
    """Counts the cards, buys towards its best buildings, and sells what it can best spare."""

    buys_items = True
    """Whether it counts on buying at all."""
    _turn: int | None = None

    def choose(self, view: View) -> Any:
        self.look(view)
        outlook = self.outlook
        match view.question:
            case moves.ACT:
                return self.act(view)
            case moves.OPEN_SHOP | moves.CLOSE_SHOP:
                items = [card for card in view.options if isinstance(card, Piece)]
                return min(items, key=lambda card: self.cost_of_stocking(view, card))
            case moves.PAY_ANY | moves.DISCARD:
                return min(view.options, key=lambda card: outlook.loss[card.name])
            case moves.GIVE_UP:
                return min(view.options, key=outlook.rating)
            case moves.TAKE_BACK:
                cards = [card for card in view.options if isinstance(card, Piece)]
                best = max(cards, key=lambda card: outlook.gain[card.name])
                wanted = moves.DONE not in view.options or outlook.gain[best.name] > 1
                return best if wanted else moves.DONE
            case moves.REFUSE:
                return self.refuses(view)
        return self.count.turns_left > 0  # Pay from the shop, unless its Items are about to score.

    def look(self, view: View) -> None:
        """Bring the count and the outlook up to date, redoing only what has changed."""
        if self._turn is None:
            self.rulings = rulings_of(view.params)
            self.printed = Counter(card.name for card in view.deck("items"))
            self.improvements = {card.name: card for card in view.deck("improvements")}
        built, market = view.cards("built"), view.cards("Market cards")
        # Questions in the others' turns make do with the count from its own.
        is_new = self._turn is None or (view.question == moves.ACT and self._turn != view.round)
        if is_new:
            self._turn = view.round
            self.count = Count(view, self.printed)
            self.used: list[Piece] = []
        elif len(built) != len(self.built):
            self.count.piles = Counter(card.name for card in view.cards("Improvements"))
        if is_new or len(built) != len(self.built) or market != self.outlook.market:
            self.built: tuple[Piece, ...] = built
            self.market = market
            self.effects = [card.power.effect for card in built]
            self.outlook: Outlook = Outlook(
                self.count, market, built, view.params.draw, self.worth, self.buys_items
            )
        goods = [card.name for card in view.cards("hand")]
        if view.params.pay_from == "hand-or-shop":
            goods += [card.name for card in view.cards("shop") if card.deck == "items"]
        self.outlook.hold(goods)

    def worth(self, name: str) -> float:
        """Of an Improvement with its power."""
        card = self.improvements[name]
        effect = card.power.effect
        if effect in ("shop-size", "score-hand"):
            return float(card.value + SPARE * card.power.amount)
        if effect == "score-good":
            return float(card.value + card.power.amount)
        power = _A_TURN.get(effect, 0) * min(self.count.turns_left, 10)
        repeats = 0 if effect == "salvage" else self.effects.count(effect)
        return float(card.value + power / (1 + 2 * repeats))

    def act(self, view: View) -> Any:
        by_kind: dict[type, list[Any]] = {Use: [], Buy: [], Build: [], Stock: [], str: []}
        for move in view.options:
            by_kind[type(move)].append(move)
        uses, buys, stocks = by_kind[Use], by_kind[Buy], by_kind[Stock]
        prices = self.side_costs(view, [move for move in buys if move.cost])
        move = (
            self.gather(view, uses)
            or self.build(view, by_kind[Build], prices)
            or self.buy_ahead(prices)
            or self.buy_market_card(view, [move for move in buys if not move.cost])
            or self.renew(uses)
            or self.offer(view, [move for move in stocks if move.card.deck == "market"])
            or self.stock(view, [move for move in stocks if move.card.deck == "items"])
        )
        if isinstance(move, Build):
            self.used += move.powers
        return move or moves.END_TURN

    @property
    def rivalry(self) -> float:
        """How much a point for one rival matters: most when they are the only one."""
        return 1 / max(1, len(self.count.rivals))

    def side_costs(self, view: View, buys: list[Buy]) -> dict[Buy, float]:
        """What each purchase does for its seller, as points lost to the buyer."""
        if not buys or not self.buys_items:
            return {}
        self.rng.shuffle(buys)  # So that no seat is favoured among equals.
        costs = {}
        for move in buys:
            help_given = len(move.cost) - 1
            if self.count.turns_left or move.seller > view.seat:
                needs = self.count.needs[move.seller]
                help_given += sum([good in needs for good in move.cost])
            costs[move] = help_given * self.rivalry + 0.05 * len(move.powers)
        return costs

    def gather(self, view: View, uses: list[Use]) -> Use | None:
        """The powers that bring Items or knowledge."""
        wanted = []
        for move in uses:
            effect = move.card.power.effect
            if effect in ("salvage", "peek-market") or (
                effect == "take-back"
                and any(self.outlook.gain.get(card.name, 0) > 1 for card in view.cards("shop"))
            ):
                wanted.append(move)
        return self.rng.choice(wanted) if wanted else None

    def routes(self, view: View, builds: list[Build], buys: dict[Buy, float]) -> list[Route]:
        outlook = self.outlook
        wilds = list(outlook.wild)
        for card in self.used:
            wilds.remove(card.power.good)
        if not (builds or buys):
            return []
        sellers = dict.fromkeys(move.seller for move in buys)
        priced = {move.card for move in buys}
        for_sale = [c.name for seat in sellers for c in view.cards("shop", seat) if c in priced]
        least = SPARE
        if not self.count.turns_left:  # What is left over scores, if the shop has room for it.
            over = view.count("hand") + view.count("shop") - self.shop_size(view)
            least = view.params.item_score if over <= 2 else 0.2
        found = (route_to(p, outlook, builds, buys, for_sale, wilds, least) for p in outlook.plans)
        return [route for route in found if route]

    def build(self, view: View, builds: list[Build], buys: dict[Buy, float]) -> Buy | Build | None:
        best = max(self.routes(view, builds, buys), key=lambda route: route.profit, default=None)
        return best.first if best and best.profit > 0 else None

    def thrift(self) -> float:
        """The points that a purchase must gain, if it completes nothing in this turn."""
        return max(0.8, 1.6 * self.rivalry)

    def gain_from(self, move: Buy) -> float:
        paid = sum([self.outlook.loss[good] for good in move.cost]) + SPARE * (len(move.cost) - 1)
        return self.outlook.gain[move.card.name] - paid

    def buy_ahead(self, buys: dict[Buy, float]) -> Buy | None:
        if not buys or not self.count.turns_left:
            return None
        gains = {move: self.gain_from(move) - cost for move, cost in buys.items()}
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > self.thrift() else None

    def buy_market_card(self, view: View, buys: list[Buy]) -> Buy | None:
        if not buys:
            return None
        outlook = self.outlook
        best = max(buys, key=lambda move: outlook.rating(move.card))
        an_item = min(outlook.loss[good] for good in outlook.goods) + self.rivalry
        price = 0.9 + an_item * view.params.market_card_price
        return best if outlook.rating(best.card) > price else None

    def renew(self, uses: list[Use]) -> Use | None:
        """The powers that replace a Market card."""
        uses = [m for m in uses if m.card.power.effect in ("redraw-market", "switch-market")]
        if uses and min(map(self.outlook.rating, self.market)) < _POOR:
            return self.rng.choice(uses)
        return None

    def wants_a_swap(self, view: View, worst: float) -> bool:
        if self.rulings.unsold_market_card == "stays":  # It may cost an Item's place for good.
            on_sale = sum(card.deck == "market" for card in view.cards("shop"))
            return worst < _POOR / 2 and self.count.turns_left > 1 + 2 * on_sale
        return worst < _POOR * min(self.count.turns_left + 1, 4) / 4

    def offer(self, view: View, stocks: list[Stock]) -> Stock | None:
        if not stocks or not view.count("Market deck"):
            return None
        rating = self.outlook.rating
        if not self.wants_a_swap(view, min(rating(move.card) for move in stocks)):
            return None
        return max(stocks, key=lambda move: self.appeal(move.card) - rating(move.card))

    def appeal(self, card: Piece) -> float:
        """A Market card that sells brings in an Item, and makes room to offer another."""
        name, cost = offers(card)[0]
        if self.count.turns_left < 2:
            return 0.0
        return 1.2 if name in self.count.piles else 0.55 * (name in self.printed and len(cost) == 1)

    def shop_size(self, view: View) -> int:
        extra = sum(card.power.amount for card in self.built if card.power.effect == "shop-size")
        return int(view.params.shop_size + extra)

    def custom(self, good: str) -> float:
        """What it is worth to stock a good that a rival is known to price."""
        return 0.2 * (good in self.count.buys)

    def cost_of_stocking(self, view: View, card: Piece) -> float:
        stocked = view.cards("shop").count(card)
        cost = self.outlook.loss[card.name] + 0.1 * stocked - self.custom(card.name) / (1 + stocked)
        for each in self.built:
            if each.power.effect == "score-good" and each.power.good == card.name:
                cost -= 0.3 if self.count.turns_left else 1
        return cost

    def must_stock(self, view: View) -> bool:
        """Whether an Item that stays in hand would be lost."""
        last_chance = not self.count.turns_left and not self.rulings.closing_stock
        return last_chance or 0 < self.rulings.hand_limit < view.count("hand")

    def wants_to_stock(self, view: View, cost: float) -> bool:
        # The last place is kept for a Market card.
        return (
            cost < 0.11 and view.count("hand") > 1 and view.count("shop") + 1 < self.shop_size(view)
        )

    def stock(self, view: View, stocks: list[Stock]) -> Stock | None:
        if not stocks:
            return None
        costs = {move: self.cost_of_stocking(view, move.card) for move in stocks}
        best = min(costs, key=costs.__getitem__)
        return best if self.must_stock(view) or self.wants_to_stock(view, costs[best]) else None

    def refuses(self, view: View) -> bool:
        payment = view.about["payment"]
        if not self.count.turns_left and not self.rulings.closing_stock:
            return True  # The Item would have scored.
        if view.about["card"].deck == "market" or len(payment) > 1:
            return False
        return self.outlook.gain[payment[0]] < 1
