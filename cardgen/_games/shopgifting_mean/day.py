"""A day: earn, buy with face-down cards, and challenge."""

from cardgen.playtest import Piece

from . import words
from .powers import effect, is_money, payment_value
from .store import Store


class Day:
    def __init__(self, store: Store) -> None:
        self.store, self.table = store, store.table

    def play(self, first: int) -> None:
        self.table.facts[words.START_MARKER] = [seat == first for seat in self.table.seats]
        self.store.begin_round()
        self.table.say("The shop has {}.", self.store.shop)
        for seat in self.table.clockwise(first):
            if not self.store.jailed[seat]:
                self.turn(seat)

    def turn(self, seat: int) -> None:
        store = self.store
        store.pay_income(seat)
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
        cards = words.some_cards(len(payment))
        table.say("{} lays {} face down for {}.", table.names[seat], cards, item)
        table.say("The payment is {}.", payment, to=seat)

    def find_challenger(self, buyer: int, item: Piece) -> int | None:
        table, ledger = self.table, self.store.ledger
        about = {
            "buyer": table.names[buyer],
            "item": item,
            "cards": len(self.store.payments[buyer]),
        }
        for seat in table.clockwise(buyer)[1:]:
            if self.store.jailed[seat]:
                continue
            challenges = table.ask(seat, words.CHALLENGE, (False, True), **about)
            ledger.count(words.CHANCES, seat)
            if challenges:
                ledger.count(words.CHALLENGES, seat)
                return seat
        return None

    def settle(self, buyer: int, item: Piece, challenger: int | None) -> None:
        table, store = self.table, self.store
        payment = store.payments[buyer]
        lied = payment_value(payment, item, table.params.item_payment_value) < item.price
        if lied:
            self.note_lie(buyer, item)
        self.note_payment(buyer, item, lied, challenger is not None)
        if challenger is not None:
            table.event(
                "challenge", "{} challenges, and finds {}.", table.names[challenger], payment
            )
        if lied and challenger is not None:
            self.expose(buyer, item, challenger)
            return
        store.spend(payment)
        store.give(buyer, item, store.shop)
        table.use(buyer, item)
        table.event("lie_unchallenged" if lied else "honest_purchase")
        table.say("{} takes {}.", table.names[buyer], item)
        if challenger is not None:
            table.event("challenge_failed")
            store.catch(challenger)

    def expose(self, liar: int, item: Piece, challenger: int) -> None:
        table, store = self.table, self.store
        table.event("lie_exposed")
        payment = store.payments[liar]
        alibi = next((card for card in payment if effect(card) == "alibi"), None)
        reward = store.rulings.challenge_reward
        if reward == "item":
            store.give(challenger, item, store.shop)
            table.use(challenger, item)
            table.event("challenge_rewarded", "{} takes {}.", table.names[challenger], item)
        elif reward == "payment" and (coins := list(filter(is_money, payment))):
            for coin in coins:
                store.give(challenger, coin, payment)
            table.event("challenge_rewarded", "{} takes {}.", table.names[challenger], coins)
        store.spend(payment)
        if alibi:
            store.power_used(alibi)
            table.say("{} has an alibi, but the purchase fails.", table.names[liar])
        else:
            store.catch(liar)

    def note_lie(self, liar: int, item: Piece) -> None:
        table, store = self.table, self.store
        payment = store.payments[liar]
        held = [*store.hands[liar], *payment]
        table.event("lie")
        if not store.ceilings[liar].could_pay(
            item, len(payment), held, table.params.item_payment_value
        ):
            table.event("lie_provable")

    def note_payment(self, buyer: int, item: Piece, lied: bool, challenged: bool) -> None:
        store = self.store
        payment = store.payments[buyer]
        if challenged:
            store.note_shown(buyer, payment)
            seen = True
        elif self.table.params.spent_cards == "return-money":
            # All see which Money goes back into its deck, but not which Items are discarded.
            coins = list(filter(is_money, payment))
            store.note_shown(buyer, coins)
            seen = len(coins) == len(payment)
        else:
            store.note_unseen(buyer, payment)
            seen = False
        store.ledger.count(words.PAYMENTS, buyer)
        store.ledger.count(words.PAYMENTS_SEEN, buyer, seen)
        store.ledger.count(words.PAYMENTS_SHORT, buyer, seen and lied)
        for card in payment:
            power = effect(card)
            if power in ("worth", "worth-per-card", "double-money") or (
                power == "worth-in-department" and card.power.department == item.department
            ):
                store.power_used(card)
