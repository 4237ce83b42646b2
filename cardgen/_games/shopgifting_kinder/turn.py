"""A turn: draw, then buy, build, stock and use powers, in any order and as often as one likes."""

from cardgen.playtest import Piece, Pile

from . import moves
from .legal import legal_moves
from .moves import Build, Buy, Cost, Stock, Use
from .powers import use_power
from .prices import modified, offers
from .village import Village


class Turn:
    def __init__(self, village: Village, seat: int) -> None:
        self.village, self.table, self.seat = village, village.table, seat
        self.name = self.table.names[seat]
        self.hand, self.shop = village.hands[seat], village.shops[seat]
        self.sellers = self.table.clockwise(seat)[1:]

    def play(self) -> None:
        self.begin()
        while True:
            move = self.table.ask(
                self.seat, moves.ACT, legal_moves(self.village, self.seat, self.sellers)
            )
            match move:
                case Buy():
                    self.buy(move)
                case Build():
                    self.build(move)
                case Stock():
                    self.stock(move.card)
                case Use():
                    use_power(self.village, self.seat, move)
                case _:
                    self.discard_down()
                    return

    def discard_down(self) -> None:
        while 0 < self.village.rulings.hand_limit < len(self.hand):
            card = self.table.ask(self.seat, moves.DISCARD, dict.fromkeys(self.hand))
            self.village.take_from_hand(self.seat, card, self.village.discards)
            self.table.event("discard", "{} discards {}.", self.name, card)

    def close_shop(self) -> None:
        """The stocking that follows the last turn of the game."""
        while self.hand and self.village.has_room_for_item(self.seat):
            options = [*dict.fromkeys(self.hand), moves.DONE]
            card = self.table.ask(self.seat, moves.CLOSE_SHOP, options)
            if not isinstance(card, Piece):
                return
            self.stock(card)

    def begin(self) -> None:
        village, held = self.village, len(self.hand)
        village.spent[self.seat].clear()
        village.refusals[self.seat] = 0
        village.items.deal(self.table.params.draw, self.hand)
        short = min(held + self.table.params.draw - len(self.hand), len(village.discards))
        if short and self.table.params.short_draw == "from-discards":
            for card in self.table.rng.sample(village.discards, short):
                village.discards.move(card, self.hand)
        self.table.say("{} begins a turn, and draws {}.", self.name, len(self.hand) - held)
        self.table.say("{} holds {}.", self.name, self.hand, to=self.seat)

    def buy(self, move: Buy) -> None:
        village, table, card, seller = self.village, self.table, move.card, move.seller
        if self.is_refused(move):
            return
        cost = move.cost or self.any_items(table.params.market_card_price)
        self.pay(cost, village.hands[seller])
        village.seen_in_hand[seller] += [village.named[name] for name in cost]
        told = ("{} buys {} from {} for {}.", self.name, card, table.names[seller], cost)
        if card.deck == "items":
            village.hand_over(card, village.shops[seller], self.seat)
            table.event("purchase", *told)
            self.credit(move)
            return
        village.shops[seller].move(card, village.markets[self.seat])
        village.show(card, self.seat)
        table.event("market_card_sold", *told)
        if table.params.market_swap == "on-sale":
            village.market_deck.deal(1, village.markets[seller])

    def is_refused(self, move: Buy) -> bool:
        village, table, seller = self.village, self.table, move.seller
        dogs = [card for card in village.ready(seller) if card.power.effect == "refuse-sale"]
        about = {"buyer": self.name, "card": move.card, "payment": move.cost or "any Item"}
        if not dogs or not table.ask(seller, moves.REFUSE, (False, True), **about):
            return False
        village.refusals[seller] += 1
        if village.refusals[seller] >= dogs[0].power.amount:
            village.refusals[seller] = 0
            village.spent[seller].append(dogs[0])
        table.event(
            "power:refuse-sale", "{} refuses to sell to {}.", table.names[seller], self.name
        )
        self.sellers.remove(seller)
        return True

    def build(self, move: Build) -> None:
        self.pay(move.cost, self.village.discards)
        self.village.supply.move(move.card, self.village.built[self.seat])
        self.table.event("build", "{} builds {} for {}.", self.name, move.card, move.cost)
        self.table.use(self.seat, move.card)
        self.credit(move)

    def stock(self, card: Piece) -> None:
        village, table = self.village, self.table
        if len(self.shop) >= table.params.shop_size and village.shop_room(self.seat) > 0:
            table.event("power:shop-size")
        if card.deck == "items":
            if village.shop_room(self.seat) <= 0:
                self.withdraw(village.offered(self.seat)[0])
            village.take_from_hand(self.seat, card, self.shop)
            table.event("stock", "{} stocks {}.", self.name, card)
            return
        village.markets[self.seat].move(card, self.shop)
        village.show(card, None)
        table.event("market_card_offered", "{} puts {} on sale.", self.name, card)
        if table.params.market_swap == "on-placing":
            village.market_deck.deal(1, village.markets[self.seat])

    def withdraw(self, card: Piece) -> None:
        """An unsold Market card gives way to an Item."""
        village = self.village
        self.table.event("market_card_withdrawn", "{} takes {} off sale.", self.name, card)
        if self.table.params.market_swap == "on-sale":  # It has not been replaced.
            self.shop.move(card, village.markets[self.seat])
            village.show(card, self.seat)
        else:
            self.shop.remove(card)
            village.market_deck.insert(0, card)

    def any_items(self, count: int) -> Cost:
        goods = list(self.hand)
        if self.table.params.pay_from == "hand-or-shop":
            goods += [card for card in self.shop if card.deck == "items"]
        chosen = []
        for _ in range(count):
            chosen.append(self.table.ask(self.seat, moves.PAY_ANY, dict.fromkeys(goods)))
            goods.remove(chosen[-1])
        return tuple(card.name for card in chosen)

    def pay(self, cost: Cost, to: Pile) -> None:
        may_use_shop = self.table.params.pay_from == "hand-or-shop"
        for card in (self.village.named[name] for name in cost):
            from_shop = card not in self.hand or (
                may_use_shop
                and card in self.shop
                and self.table.ask(self.seat, moves.PAY_FROM_SHOP, (False, True), item=card)
            )
            if from_shop:
                self.shop.move(card, to)
            else:
                self.village.take_from_hand(self.seat, card, to)

    def credit(self, move: Buy | Build) -> None:
        """Use up the powers, and show the Market card that gave the price."""
        for card in move.powers:
            self.village.exhaust(self.seat, card)
        for market_card in self.village.markets[self.seat]:
            for name, cost in offers(market_card):
                if name != move.card.name:
                    continue
                if move.cost in modified(cost, move.powers, move.cost):
                    self.village.show(market_card, self.seat)
                    self.table.say("{} shows {}.", self.name, market_card)
                    self.table.use(self.seat, market_card)
                    return
