"""The mean Shopgifting from opening to closing. day.py and night.py hold the rounds."""

from typing import ClassVar

from cardgen.playtest import Bot, Checks, Piece, Rules, Table

from .checks import check_game
from .day import Day
from .habits import BOTS
from .night import Night
from .powers import EFFECTS, bonus, hand_score, is_money
from .store import Store
from .words import COUNTS


class MeanShopgifting(Rules):
    bots: ClassVar[dict[str, type[Bot]]] = BOTS
    events = (
        *("honest_purchase", "lie_unchallenged", "lie_exposed", "challenge", "challenge_failed"),
        *("lie", "lie_provable", "challenge_rewarded", "night_with_loot", "alarm_without_powers"),
        *("guard", "thief", "theft", "alarm", "guard_doubled", "guard_robbed"),
        *("caught", "bail", "round_missed", "slow_day", "money_short"),
        *(f"power:{effect}" for effect in EFFECTS),
    )
    lookahead = 25
    facts_for_bots = COUNTS

    @classmethod
    def check(cls, checks: Checks) -> None:
        check_game(checks)

    @classmethod
    def label(cls, card: Piece) -> str:
        if card.deck == "items":
            power = f" {card.power.kind} power" if card.power else ""
            return f"{card.name} (${card.price} #{card.thief_number}{power})"
        return f"${card.value}" if is_money(card) else str(card)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.store = Store(table)
        self.day = Day(self.store)
        self.first = 0  # The keenest shopper.
        table.rng.shuffle(self.store.items)
        self.store.fill_shop()
        if stock := self.store.rulings.stock_per_player * table.players:
            box = table.pile("box", hidden=True)
            self.store.items.deal(len(self.store.items) - stock, box)
        self.store.shuffle_money()

    def play(self) -> None:
        table = self.table
        for seat in table.seats:
            extra = table.params.late_seat_money if 2 * seat >= table.players else 0
            self.store.earn(seat, table.params.starting_money + extra)
        while self.day_and_night():
            pass
        table.say("The shop cannot be refilled, so the game ends.")
        self.note_score_powers()

    def day_and_night(self) -> bool:
        """Whether the game goes on."""
        table, store = self.table, self.store
        table.next_round("Day")
        stock = len(store.shop)
        self.day.play(self.first)
        night = Night(store)
        night.play()
        self.first = self.next_first_shopper(night.guards)
        if len(store.shop) == stock:
            cheapest = min(store.shop, key=lambda item: (item.price, item.thief_number))
            store.shop.move(cheapest, store.discards)
            table.event("slow_day", "Nothing has left the shop, so {} is discarded.", cheapest)
        return store.fill_shop()

    def next_first_shopper(self, guards: dict[int, Piece]) -> int:
        who, seats = self.table.params.first_shopper, self.table.clockwise(self.first + 1)
        if who == "best-guard":
            if self.store.rulings.guards_tie == "anticlockwise":
                seats = self.table.clockwise(self.first)[::-1]
            return max(seats, key=lambda seat: guards[seat].value if seat in guards else 0)
        return self.first if who == "stays" else seats[0]

    def note_score_powers(self) -> None:
        for seat in self.table.seats:
            hand = self.holdings(seat)
            items = [card for card in hand if not is_money(card)]
            self.table.say("{} holds {}.", self.table.names[seat], items)
            for item in items:
                if bonus(item, items, len(hand) - len(items)):
                    self.store.power_used(item)

    def holdings(self, seat: int) -> list[Piece]:
        return self.store.hands[seat] + self.store.played[seat] + self.store.retired[seat]

    def score(self, seat: int) -> int:
        return hand_score(self.holdings(seat))
