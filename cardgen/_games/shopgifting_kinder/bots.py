"""The kinder Shopgifting's heuristic bot and its styles."""

from typing import Any

from cardgen.playtest import Bot, Piece, View

from . import moves
from .moves import Build, Buy, Stock, Use
from .outlook import Outlook
from .prices import offers


class Villager(Bot):
    """Builds what it can, buys what completes a building, and sells what it cannot use."""

    thrift = 1.2
    """The points that it counts for each Item that a purchase leaves it poorer."""
    selling = 0.25
    """It stocks an Item whose loss would cost fewer points than this."""
    reserve = 4
    """It stocks nothing from a hand of this size or less."""
    goods: set[str] | None = None
    swapped_in = 0
    """The round in which it last put a Market card on sale."""

    def choose(self, view: View) -> Any:
        outlook = Outlook(view)
        match view.question:
            case moves.ACT:
                return self.act(view, outlook)
            case moves.OPEN_SHOP | moves.PAY_ANY:
                return min(view.options, key=lambda card: outlook.loss(card.name))
            case moves.GIVE_UP:
                return min(view.options, key=lambda card: self.rate(view, outlook, card))
            case moves.TAKE_BACK:
                cards = [card for card in view.options if isinstance(card, Piece)]
                best = max(cards, key=lambda card: _gain(outlook, card))
                return (
                    best if moves.DONE not in view.options or _gain(outlook, best) else moves.DONE
                )
            case (
                moves.REFUSE
            ):  # A sale is worth allowing for two Items, until the last turn is over.
                return view.count("Item deck") == 0 or len(view.about["payment"]) == 1
        return not outlook.last_turn  # Pay from the shop, unless its Items are about to score.

    def act(self, view: View, outlook: Outlook) -> Any:
        by_kind: dict[type, list[Any]] = {Use: [], Buy: [], Build: [], Stock: [], str: []}
        for move in view.options:
            by_kind[type(move)].append(move)
        return (
            self.use(view, outlook, by_kind[Use])
            or self.buy(view, outlook, by_kind[Buy])
            or self.build(outlook, by_kind[Build])
            or self.swap(view, outlook, by_kind[Stock])
            or self.stock(view, outlook, by_kind[Stock])
            or moves.END_TURN
        )

    def rate(self, view: View, outlook: Outlook, card: Piece) -> float:
        self.goods = self.goods or {card.name for card in view.deck("items")}
        return outlook.rating(card, self.goods)

    def use(self, view: View, outlook: Outlook, uses: list[Use]) -> Use | None:
        self.rng.shuffle(uses)  # So that no seat is picked on more than another.
        for move in uses:
            effect = move.card.power.effect
            if effect == "take-back":
                wanted = any(_gain(outlook, c) for c in view.cards("shop") if c.deck == "items")
            elif effect in ("redraw-market", "switch-market"):
                wanted = min(self.rate(view, outlook, card) for card in outlook.market) < 1.2
            else:
                wanted = True
            if wanted:
                return move
        return None

    def buy(self, view: View, outlook: Outlook, buys: list[Buy]) -> Buy | None:
        now = outlook.promise(outlook.goods) if buys else 0
        # The payment helps the seller, which matters most when they are the only rival.
        thrift = self.thrift * (1 + 2 / max(1, view.players - 1))
        gains: dict[tuple[Piece, moves.Cost], float] = {}
        for card, cost in dict.fromkeys((move.card, move.cost) for move in buys):
            if cost:
                after = outlook.promise([*outlook.without(cost), card.name])
                gains[card, cost] = after - now - thrift * (len(cost) - 0.5)
            else:
                gains[card, cost] = self.market_card_gain(view, outlook, card, now)
        best = max(gains.values(), default=0)
        good = [move for move in buys if best > 0 and gains[move.card, move.cost] == best]
        return self.rng.choice(good) if good else None

    def market_card_gain(self, view: View, outlook: Outlook, card: Piece, now: float) -> float:
        if outlook.last_turn:
            return 0.0
        if outlook.plans_of(card):
            worth = 3.0 - len(outlook.plans)
        else:
            worth = self.rate(view, outlook, card) - 2
        return float(worth - self.thrift * (view.params.market_card_price - 0.5) - now / 4)

    def build(self, outlook: Outlook, builds: list[Build]) -> Build | None:
        def worth(move: Build) -> float:
            after = outlook.promise(outlook.without(move.cost))
            return float(move.card.value + after - 0.1 * len(move.powers))

        return max(builds, key=worth, default=None)

    def swap(self, view: View, outlook: Outlook, stocks: list[Stock]) -> Stock | None:
        """A Market card on sale takes the place of an Item that would score, so it needs cause."""
        cards = [move.card for move in stocks if move.card.deck == "market"]
        if not cards or outlook.last_turn or self.swapped_in == view.round:
            return None
        worst = min(cards, key=lambda card: self.rate(view, outlook, card))
        cannot_buy = not any(offers(card)[0][0] in (self.goods or ()) for card in cards)
        on_sale = sum(card.deck == "market" for card in view.cards("shop"))
        if not view.count("Market deck") or on_sale >= (3 if not outlook.plans else 2):
            return None
        if len(outlook.plans) < 2 or cannot_buy:
            self.swapped_in = view.round
            return Stock(worst)
        return None

    def stock(self, view: View, outlook: Outlook, stocks: list[Stock]) -> Stock | None:
        items = [move.card for move in stocks if move.card.deck == "items"]
        if not items:
            return None
        if outlook.last_turn:
            built = view.cards("built")
            prized = [card.power.good for card in built if card.power.effect == "score-good"]
            return Stock(max(items, key=lambda card: card.name in prized))
        if len(outlook.goods) <= self.reserve or view.count("shop") >= view.params.shop_size - 1:
            return None  # The last place is kept for a Market card.
        # Goods that a rival has been seen to price are likelier to sell.
        seen = view.secrets.get("Market cards last seen", {}).values()
        priced = {name for cards in seen for card in cards for name, _ in offers(card)}
        losses = {card: outlook.loss(card.name) - 0.2 * (card.name in priced) for card in items}
        spare = min(losses, key=losses.__getitem__)
        return Stock(spare) if losses[spare] < self.selling else None


class Builder(Villager):
    """Keeps its Items for building: it buys only for a large gain, and stocks only at the end."""

    thrift = 2.5
    selling = -1.0


class Trader(Villager):
    """Buys whenever that brings a building nearer."""

    thrift = 0.3


class Shopkeeper(Villager):
    """Keeps its shop well stocked."""

    selling = 1.0
    reserve = 1


def _gain(outlook: Outlook, card: Piece) -> float:
    return outlook.promise([*outlook.goods, card.name]) - outlook.promise(outlook.goods)
