"""The cards on the table, and what day and night share: the Money deck, spending and jail."""

from collections.abc import Sequence

from cardgen.playtest import Piece, Pile, Table

from . import words
from .powers import effect, face_value, is_money


class Store:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.bank = table.pile("Money deck", table.deck("money"))
        self.items = table.pile("Item deck", table.deck("items"), hidden=True)
        self.shop = table.pile("shop")
        self.discards = table.pile("discards", hidden=True)
        self.hands = table.piles("hand", hidden=True, mixed=True)
        self.payments = table.piles("payment", hidden=True, mixed=True)
        self.played = table.piles("night card")
        self.loot = table.piles("loot")
        self.coins = sorted(dict.fromkeys(self.bank), key=face_value, reverse=True)
        self.to_miss = table.facts["rounds to miss"] = [0] * table.players
        self.jailed = table.facts["in jail"] = [False] * table.players
        self.bail = [table.params.bail] * table.players

    def fill_shop(self) -> bool:
        """Whether the shop could be filled."""
        size: int = self.table.params.shop_per_player * self.table.players
        self.items.deal(size - len(self.shop), self.shop)
        return len(self.shop) == size

    def power_used(self, card: Piece) -> None:
        self.table.event(f"power:{effect(card)}")

    def earn(self, seat: int, amount: int) -> None:
        """The player takes a total in any cards, or as near to it as the Money deck allows."""
        taken: list[Piece] = []
        while coins := [c for c in self.coins if c.value <= amount and c in self.bank]:
            if self.bank.count(coins[-1]) < amount or coins[-1].value > 1:
                coins = self._without_loss(coins, amount)
            taken.append(self.table.ask(seat, words.TAKE_MONEY, coins, owed=amount))
            self.bank.move(taken[-1], self.hands[seat])
            amount -= taken[-1].value
        if taken:
            self.table.say("{} takes {}.", self.table.names[seat], taken)
        if amount:
            self.table.event("money_short", "The Money deck is {} short.", amount)

    def double(self, seat: int, coin: Piece) -> None:
        if coin in self.bank:
            self.bank.move(coin, self.hands[seat])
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
        for card in pile:
            (self.bank if is_money(card) else self.discards).append(card)
        pile.clear()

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
        self.spend(self.payments[seat])
        self.jailed[seat], self.to_miss[seat] = False, 0
