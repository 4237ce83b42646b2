"""The cards on the table, and what day and night share: the Money deck, spending and jail."""

from collections.abc import Sequence

from cardgen.playtest import Piece, Pile, Table

from . import words
from .ledger import Ledger
from .powers import effect, face_value, is_money
from .proof import Ceilings
from .rulings import rulings_of


class Store:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.rulings = rulings_of(table.params)
        self.face_down = self.rulings.money_deck == "face-down"
        self.bank = table.pile("Money deck", table.deck("money"), hidden=self.face_down)
        self.items = table.pile("Item deck", table.deck("items"), hidden=True)
        self.shop = table.pile("shop")
        self.discards = table.pile("discards", hidden=True)
        self.watchman = table.pile("watchman", hidden=True)
        self.hands = table.piles("hand", hidden=True, mixed=True)
        self.payments = table.piles("payment", hidden=True, mixed=True)
        self.played = table.piles("night card")
        self.loot = table.piles("loot")
        self.retired = table.piles("retired")
        self.coins = sorted(dict.fromkeys(self.bank), key=face_value, reverse=True)
        self.to_miss = table.facts[words.TO_MISS] = [0] * table.players
        self.jailed = table.facts[words.IN_JAIL] = [False] * table.players
        self.bail = [table.params.bail] * table.players
        self.ledger = Ledger(table)
        self.ceilings = [Ceilings() for _ in table.seats]

    def fill_shop(self) -> bool:
        """Whether the shop could be filled."""
        size: int = self.table.params.shop_per_player * self.table.players
        self.items.deal(size - len(self.shop), self.shop)
        return len(self.shop) == size

    def power_used(self, card: Piece) -> None:
        self.table.event(f"power:{effect(card)}")

    def give(self, seat: int, card: Piece, source: Pile) -> None:
        """A card goes into a hand in full view."""
        source.move(card, self.hands[seat])
        self.ledger.gained(seat, card)
        if is_money(card):
            self.ceilings[seat].add(card)

    def note_shown(self, seat: int, cards: Sequence[Piece]) -> None:
        """These have left a hand in full view."""
        self.ledger.lost(seat, cards)
        for coin in filter(is_money, cards):
            self.ceilings[seat].remove(coin)

    def note_unseen(self, seat: int, cards: Sequence[Piece]) -> None:
        self.ledger.lost_unseen(seat, len(cards))
        for _ in filter(is_money, cards):
            self.ceilings[seat].remove(None)

    def shuffle_money(self) -> None:
        if self.face_down:
            self.table.rng.shuffle(self.bank)

    def recover_money(self) -> None:
        """The spent Money is sorted out of the discards, and goes back into its deck."""
        if spent := [card for card in self.discards if is_money(card)]:
            self.discards[:] = [card for card in self.discards if not is_money(card)]
            self.bank += spent
            self.shuffle_money()
            self.table.say("The spent Money goes back into its deck.")

    def deal_money(self, count: int, to: Pile) -> list[Piece]:
        """From the top of the deck, as far as the Money goes."""
        if len(self.bank) < count:
            self.recover_money()
        if len(self.bank) < count:
            self.table.event("money_short", "The Money deck is empty.")
        before = len(to)
        self.bank.deal(count, to)
        return to[before:]

    def pay_income(self, seat: int) -> None:
        table = self.table
        if not self.face_down:
            self.earn(seat, table.params.income)
        elif drawn := self.deal_money(table.params.income, self.hands[seat]):
            self.ceilings[seat].coins += self.coins[:1] * len(drawn)
            table.say("{} draws {}.", table.names[seat], words.some_cards(len(drawn)))
            table.say("{} has drawn {}.", table.names[seat], drawn, to=seat)

    def earn(self, seat: int, amount: int) -> None:
        """The player picks out a total in any cards, or as near to it as the Money deck allows."""
        lacks_small_cards = self.bank.count(self.coins[-1]) < amount  # They may want only those.
        if lacks_small_cards and self.table.params.spent_cards == "face-down":
            self.recover_money()
        taken: list[Piece] = []
        while coins := [c for c in self.coins if c.value <= amount and c in self.bank]:
            if self.bank.count(coins[-1]) < amount or coins[-1].value > 1:
                coins = self._without_loss(coins, amount)
            taken.append(self.table.ask(seat, words.TAKE_MONEY, coins, owed=amount))
            self.give(seat, taken[-1], self.bank)
            amount -= taken[-1].value
        if taken:
            self.shuffle_money()
            self.table.say("{} takes {}.", self.table.names[seat], taken)
        if amount:
            self.table.event("money_short", "The Money deck is {} short.", amount)

    def double(self, seat: int, coin: Piece) -> None:
        if coin not in self.bank:
            self.recover_money()
        if coin in self.bank:
            self.give(seat, coin, self.bank)
            self.shuffle_money()
        else:
            self.earn(seat, coin.value)

    def _without_loss(self, coins: Sequence[Piece], amount: int) -> list[Piece]:
        """The cards after which the rest of the amount can still be made up best."""
        totals = {}
        for first in coins:
            reachable = 1 << first.value  # Bit n is set if some cards add up to n.
            for coin in coins:
                spare = self.bank.count(coin) - (coin is first)
                for _ in range(min(spare, amount // coin.value)):
                    reachable |= reachable << coin.value
            totals[first] = (reachable & ((2 << amount) - 1)).bit_length()
        return [coin for coin in coins if totals[coin] == max(totals.values())]

    def spend(self, pile: Pile) -> None:
        if self.table.params.spent_cards == "return-money":
            for coin in list(filter(is_money, pile)):
                pile.move(coin, self.bank)
            self.shuffle_money()
        pile.deal(len(pile), self.discards)

    def catch(self, seat: int, bail: int | None = None) -> None:
        table = self.table
        table.event("caught", "{} is caught.", table.names[seat])
        self.jailed[seat], self.to_miss[seat] = True, table.params.jail_rounds
        self.bail[seat] = table.params.bail if bail is None else bail
        self.offer_bail(seat)

    def begin_round(self) -> None:
        for seat in self.table.seats:
            if self.to_miss[seat]:
                self.offer_bail(seat)
            self.jailed[seat] = self.to_miss[seat] > 0
            if self.jailed[seat]:
                self.to_miss[seat] -= 1
                self.table.event("round_missed", "{} is in jail.", self.table.names[seat])

    def offer_bail(self, seat: int) -> None:
        table, hand, owed = self.table, self.hands[seat], self.bail[seat]
        if sum(map(face_value, hand)) < owed:
            return
        if not table.ask(seat, words.POST_BAIL, (False, True), bail=owed):
            return
        while owed > 0:
            card = table.ask(seat, words.PAY_BAIL, dict.fromkeys(hand), owed=owed)
            hand.move(card, self.payments[seat])
            owed -= face_value(card)
        table.event("bail", "{} pays bail with {}.", table.names[seat], self.payments[seat])
        self.note_shown(seat, self.payments[seat])
        self.spend(self.payments[seat])
        self.jailed[seat], self.to_miss[seat] = False, 0
