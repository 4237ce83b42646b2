"""A day: earn, buy with face-down cards, and challenge."""

from cardgen.playtest import Piece

from . import words
from .powers import effect, is_money, payment_value
from .store import Store


class Day:
    def __init__(self, store: Store) -> None:
        self.store, self.table = store, store.table
        # The Money deck lies face up, so all can see afterwards what a payment put back into it.
        self.purchases = self.table.facts["payments made"] = [0] * self.table.players
        self.short = self.table.facts["payments seen to be short"] = [0] * self.table.players

    def play(self, first: int) -> None:
        self.store.begin_round()
        self.table.say("The shop has {}.", self.store.shop)
        for seat in self.table.clockwise(first):
            if not self.store.jailed[seat]:
                self.turn(seat)

    def turn(self, seat: int) -> None:
        store = self.store
        store.earn(seat, self.table.params.income)
        for _ in range(self.table.params.purchases_per_turn):
            if store.jailed[seat] or not store.hands[seat]:
                return
            item = self.table.ask(seat, words.BUY, [words.NOTHING, *store.shop])
            if not isinstance(item, Piece):
                self.table.say("{} buys nothing.", self.table.names[seat])
                return
            self.lay_payment(seat, item)
            self.settle(seat, item, self.find_challenger(seat, item))

    def lay_payment(self, seat: int, item: Piece) -> None:
        table, hand, payment = self.table, self.store.hands[seat], self.store.payments[seat]
        while True:
            options = [*dict.fromkeys(hand), *([words.DONE] if payment else [])]
            card = table.ask(seat, words.PAY, options, item=item)
            if not isinstance(card, Piece):
                break
            hand.move(card, payment)
        cards = "a card" if len(payment) == 1 else f"{len(payment)} cards"
        table.say("{} lays {} face down for {}.", table.names[seat], cards, item)
        table.say("The payment is {}.", payment, to=seat)

    def find_challenger(self, buyer: int, item: Piece) -> int | None:
        table = self.table
        about = {
            "buyer": table.names[buyer],
            "item": item,
            "cards": len(self.store.payments[buyer]),
        }
        for seat in table.clockwise(buyer)[1:]:
            if not self.store.jailed[seat] and table.ask(
                seat, words.CHALLENGE, (False, True), **about
            ):
                return seat
        return None

    def settle(self, buyer: int, item: Piece, challenger: int | None) -> None:
        table, store = self.table, self.store
        payment = list(store.payments[buyer])
        lied = payment_value(payment, item, table.params.item_payment_value) < item.price
        store.spend(store.payments[buyer])
        self.note_payment(buyer, item, payment, lied, challenger is not None)
        if challenger is not None:
            table.event(
                "challenge", "{} challenges, and finds {}.", table.names[challenger], payment
            )
        if lied and challenger is not None:
            self.expose(buyer, payment)
            return
        store.shop.move(item, store.hands[buyer])
        table.use(buyer, item)
        table.event("lie_unchallenged" if lied else "honest_purchase")
        table.say("{} takes {}.", table.names[buyer], item)
        if challenger is not None:
            table.event("challenge_failed")
            store.catch(challenger)

    def expose(self, liar: int, payment: list[Piece]) -> None:
        self.table.event("lie_exposed")
        if alibi := next((card for card in payment if effect(card) == "alibi"), None):
            self.store.power_used(alibi)
            self.table.say("{} has an alibi, but the purchase fails.", self.table.names[liar])
        else:
            self.store.catch(liar)

    def note_payment(
        self, buyer: int, item: Piece, payment: list[Piece], lied: bool, shown: bool
    ) -> None:
        self.purchases[buyer] += 1
        self.short[buyer] += lied and (shown or all(map(is_money, payment)))
        for card in payment:
            power = effect(card)
            if power in ("worth", "worth-per-card", "double-money") or (
                power == "worth-in-department" and card.power.department == item.department
            ):
                self.store.power_used(card)
