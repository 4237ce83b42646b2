"""A night: all play a card together, thieves steal, and the Money decides if they are caught."""

from cardgen.playtest import Piece

from . import words
from .powers import Defences, effect, is_money
from .store import Store

_SOFTEN_THE_ALARM = ("escape", "keep-loot", "cheap-bail")


class Night:
    """One night."""

    def __init__(self, store: Store) -> None:
        self.store, self.table = store, store.table
        self.defences = Defences(store.shop)
        self.targets: dict[int, Piece | str] = {}
        self.guards: dict[int, Piece] = {}
        self.thieves: dict[int, Piece] = {}

    def play(self) -> None:
        store = self.store
        self.table.say("Night falls.")
        store.begin_round()
        self.reveal([s for s in self.table.seats if store.hands[s] and not store.jailed[s]])
        store.deal_money(store.rulings.watchman_cards, store.watchman)
        for place, seat in enumerate(self.thieves):
            self.steal(seat, place)
        self.note_weights()
        for seat, card in self.thieves.items():
            self.put_away(seat, card)
        watched = sum(coin.value for coin in store.watchman)
        if store.watchman:
            self.table.say("The watchman shows {}.", store.watchman)
            store.spend(store.watchman)
        if any(store.loot):
            self.table.event("night_with_loot")
        if self.slack() + watched < 0:
            self.raise_alarm()
        else:
            self.get_away()

    def reveal(self, awake: list[int]) -> None:
        table, store = self.table, self.store
        if table.params.theft == "blind":
            targets: list[Piece | str] = [words.NOTHING, *store.shop]
            self.targets = table.ask_together(awake, words.TARGET, lambda _: targets)
            table.facts[words.TARGETS] = [self.targets.get(seat) for seat in table.seats]
            for seat, target in self.targets.items():
                table.say("{} names {}.", table.names[seat], target)
        cards = table.ask_together(awake, words.NIGHT_CARD, lambda s: dict.fromkeys(store.hands[s]))
        table.facts.pop(words.TARGETS, None)
        for seat, card in cards.items():
            store.hands[seat].move(card, store.played[seat])
            table.event(
                "guard" if is_money(card) else "thief", "{} plays {}.", table.names[seat], card
            )
        self.guards = {seat: card for seat, card in cards.items() if is_money(card)}
        for seat, coin in self.guards.items():
            store.note_shown(seat, [coin])
            store.ledger.count(words.NIGHTS_GUARDING, seat)
            store.ledger.count(words.GUARD_MONEY, seat, coin.value)
        thieves = [(seat, card) for seat, card in cards.items() if not is_money(card)]
        self.thieves = dict(sorted(thieves, key=lambda thief: -thief[1].thief_number))
        for seat in self.thieves:
            store.ledger.count(words.NIGHTS_THIEVING, seat)

    def slack(self) -> int:
        """The guards' Money, less what the loot so far counts."""
        loot = (self.defences.weight(card, self.store.loot[s]) for s, card in self.thieves.items())
        return int(sum(card.value for card in self.guards.values()) - sum(loot))

    def steal(self, seat: int, place: int) -> None:
        card, store = self.thieves[seat], self.store
        if guard := self.defences.stopping(card, place):
            store.power_used(guard)
            self.table.say("{} stops {}.", guard, self.table.names[seat])
            return
        shields = {item: self.defences.shielding(item) for item in store.shop}
        for shield in dict.fromkeys(filter(None, shields.values())):
            store.power_used(shield)
        within_reach = [item for item, shield in shields.items() if not shield]
        follows = any(store.loot)
        if self.table.params.theft == "open":
            self.offer(seat, within_reach)
        elif isinstance(target := self.targets[seat], Piece) and target in within_reach:
            self.take(seat, target)
        if effect(card) == "second-item" and store.loot[seat]:
            left = [item for item in within_reach if item in store.shop]
            if self.offer(seat, [item for item in left if item.price <= card.power.limit]):
                store.power_used(card)
        if follows:
            store.ledger.count(words.LATE_STEALS, seat)
            store.ledger.count(words.RISKS, seat, bool(store.loot[seat]) and self.slack() < -1)

    def offer(self, seat: int, items: list[Piece]) -> bool:
        item = self.table.ask(seat, words.STEAL, [words.NOTHING, *items], money_left=self.slack())
        if isinstance(item, Piece):
            self.take(seat, item)
        return isinstance(item, Piece)

    def take(self, seat: int, item: Piece) -> None:
        self.store.shop.move(item, self.store.loot[seat])
        self.table.say("{} steals {}.", self.table.names[seat], item)

    def note_weights(self) -> None:
        looters = [card for seat, card in self.thieves.items() if self.store.loot[seat]]
        for card in [*looters, *self.defences.guards] if looters else ():
            if effect(card) == ("light-loot" if card in looters else "heavy-loot"):
                self.store.power_used(card)

    def put_away(self, seat: int, card: Piece) -> None:
        store = self.store
        if store.loot[seat] and self.table.params.night_items == "retire-after-stealing":
            store.note_shown(seat, [card])
            store.played[seat].move(card, store.retired[seat])
            self.table.say("{} retires {}.", self.table.names[seat], card)
        else:
            store.played[seat].move(card, store.hands[seat])

    def raise_alarm(self) -> None:
        table, store = self.table, self.store
        table.event("alarm", "The loot counts for more than the Money!")
        if not any(effect(card) in _SOFTEN_THE_ALARM for card in self.thieves.values()):
            table.event("alarm_without_powers")
        for seat, coin in self.guards.items():
            store.give(seat, coin, store.played[seat])
            table.event("guard_doubled", "{} doubles {}.", table.names[seat], coin)
            store.double(seat, coin)
        for seat, card in self.thieves.items():
            for item in list(store.loot[seat]):
                if effect(card) == "keep-loot" and item.price <= card.power.limit:
                    store.power_used(card)
                    self.keep(seat, item)
                else:
                    store.loot[seat].move(item, store.shop)
        for seat, card in self.thieves.items():
            if effect(card) in ("escape", "cheap-bail"):
                store.power_used(card)
            if effect(card) == "escape":
                table.say("{} escapes.", table.names[seat])
            else:
                store.catch(seat, card.power.amount if effect(card) == "cheap-bail" else None)

    def get_away(self) -> None:
        store = self.store
        robbed = any(store.loot) and self.table.params.night_money == "lost-if-robbed"
        for seat, coin in self.guards.items():
            if robbed:
                store.spend(store.played[seat])
                self.table.event("guard_robbed", "{} loses {}.", self.table.names[seat], coin)
            else:
                store.give(seat, coin, store.played[seat])
        for seat, card in self.thieves.items():
            loot = list(store.loot[seat])
            for item in loot:
                self.keep(seat, item)
            if loot and effect(card) == "pocket-money":
                store.power_used(card)
                store.earn(seat, card.power.amount)

    def keep(self, seat: int, item: Piece) -> None:
        self.store.give(seat, item, self.store.loot[seat])
        self.table.use(seat, item)
        self.table.event("theft", "{} keeps {}.", self.table.names[seat], item)
