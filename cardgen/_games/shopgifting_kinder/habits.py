"""One-note strategies. Each is the heuristic bot with one fixed habit."""

from cardgen.playtest import Bot, View

from .bots import Villager
from .moves import Build, Buy, Stock
from .powers import TIMING
from .prices import offers


class NeverBuy(Villager):
    """Buys nothing, and so trades its Buy cards for Build cards whenever it can."""

    buys_items = False

    def buy_market_card(self, view: View, buys: list[Buy]) -> Buy | None:
        return None


class Trader(Villager):
    """Buys whenever that does it no harm."""

    def thrift(self) -> float:
        return -0.2


class Spoiler(Villager):
    """Buys up the goods that its rivals are known to build from."""

    def gain_from(self, move: Buy) -> float:
        wanted = any(
            move.card.name in goods
            for seat, goods in self.count.needs.items()
            if seat != move.seller
        )
        return super().gain_from(move) + 1.5 * wanted


class Builder(Villager):
    """Keeps its Items: it buys only for a large gain, and stocks only what it would lose."""

    def side_costs(self, view: View, buys: list[Buy]) -> dict[Buy, float]:
        return {move: cost + 2 for move, cost in super().side_costs(view, buys).items()}

    def wants_to_stock(self, view: View, cost: float) -> bool:
        return False


class Hoarder(Villager):
    """Holds all the Items that it may: it builds and stocks only to lose none."""

    def build(self, view: View, builds: list[Build], buys: dict[Buy, float]) -> Buy | Build | None:
        if self.count.turns_left and view.count("hand") <= self.rulings.hand_limit:
            return None
        return super().build(view, builds, buys)

    def wants_to_stock(self, view: View, cost: float) -> bool:
        return False


class Shopkeeper(Villager):
    """Ends every turn with its shop as full as it can make it."""

    def wants_to_stock(self, view: View, cost: float) -> bool:
        return view.count("shop") < self.shop_size(view)


class NeverStock(Villager):
    """Would rather discard an Item than put it on sale, until its last turn."""

    def stock(self, view: View, stocks: list[Stock]) -> Stock | None:
        if self.count.turns_left or not self.must_stock(view):
            return None
        return super().stock(view, stocks)


class Miser(Villager):
    """Stocks the goods that no rival is known to price."""

    def custom(self, good: str) -> float:
        return -2.0 * (good in self.count.buys)


class Cheapest(Villager):
    """Builds the cheapest Improvement that it can, at once."""

    def build(self, view: View, builds: list[Build], buys: dict[Buy, float]) -> Buy | Build | None:
        routes = self.routes(view, builds, buys)
        best = min(routes, key=lambda route: (len(route.plan.cost), -route.profit), default=None)
        return best.first if best else None


class Dearest(Villager):
    """Saves for the dearest Improvements that it can build, until its last two turns."""

    def build(self, view: View, builds: list[Build], buys: dict[Buy, float]) -> Buy | Build | None:
        if self.count.turns_left < 2:
            return super().build(view, builds, buys)
        routes = [
            route for route in self.routes(view, builds, buys) if self.is_dear(route.plan.name)
        ]
        best = max(routes, key=lambda route: route.profit, default=None)
        if best:
            return best.first
        # Something else is better than Items lost to the hand limit.
        return super().build(view, builds, buys) if self.must_stock(view) else None

    def is_dear(self, name: str) -> bool:
        piles = self.count.piles
        ways = [(got, len(cost)) for c in self.market for got, cost in offers(c) if got in piles]
        return (name, max((size for _, size in ways), default=0)) in ways

    def worth(self, name: str) -> float:
        return super().worth(name) * (2 if self.count.turns_left > 1 and self.is_dear(name) else 1)


class AlwaysSwap(Villager):
    """Puts a Market card on sale whenever it may."""

    def wants_a_swap(self, view: View, worst: float) -> bool:
        return True


class NeverSwap(Villager):
    """Puts no Market card on sale."""

    def wants_a_swap(self, view: View, worst: float) -> bool:
        return False


class Collector(Villager):
    """Buys every Build card that it sees, while the pile lasts and there is time to use it."""

    def buy_market_card(self, view: View, buys: list[Buy]) -> Buy | None:
        useful = [move for move in buys if self.outlook.plans_of(move.card)]
        if useful and self.count.turns_left > 1:
            return useful[0]
        return super().buy_market_card(view, buys)


class Rusher(Villager):
    """Wants the Improvements with one power three times as much, until its last turn."""

    effect: str

    def worth(self, name: str) -> float:
        rushed = self.count.turns_left and self.improvements[name].power.effect == self.effect
        return super().worth(name) * (3 if rushed else 1)


HABITS: dict[str, type[Bot]] = {
    "builder": Builder,
    "trader": Trader,
    "shopkeeper": Shopkeeper,
    "never-buy": NeverBuy,
    "hoarder": Hoarder,
    "never-stock": NeverStock,
    "miser": Miser,
    "spoiler": Spoiler,
    "cheapest": Cheapest,
    "dearest": Dearest,
    "always-swap": AlwaysSwap,
    "never-swap": NeverSwap,
    "collector": Collector,
    **{f"rush-{effect}": type("Rusher", (Rusher,), {"effect": effect}) for effect in TIMING},
}
