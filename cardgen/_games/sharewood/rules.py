"""Sharewood, as its reference card tells it.

Bargaining is one round of open talk a day. Each player in turn may name the card that they will
play, truly or not. To name a rank that another has named is to agree to swap. Nothing binds.
"""

from itertools import combinations
from typing import ClassVar

from cardgen.playtest import Bot, Checks, Piece, Rules, Table

from .bots import BluffingMerchant, HonestMerchant, Merchant, Silent
from .trades import HIGH_ACE, SILENCE, trades

_TOLD = {
    "pair": "Equal ranks swap: {}.",
    "triple": "Three of a rank pass clockwise: {}.",
    "quadruple": "Four of a rank pass clockwise: {}.",
    "robin_hood": "Robin Hood swaps the highest card with the lowest: {}.",
}


class Sharewood(Rules):
    bots: ClassVar[dict[str, type[Bot]]] = {
        "heuristic": Merchant,
        "honest": HonestMerchant,
        "bluffer": BluffingMerchant,
        "silent": Silent,
    }
    events = (*_TOLD, "deal", "promise_kept", "promise_broken", "suit_lost", "ace_high")
    max_moves = 1_000_000  # It always ends, however many rounds are asked for.
    lookahead = 15

    @classmethod
    def check(cls, checks: Checks) -> None:
        checks.choice("suits", 3, 4)
        checks.choice("robin", "strict", "unmatched")
        checks.choice("aces", "low", "choose")
        for param in ("hand", "days", "rounds"):
            checks.whole(param, 1, 1000)
        cards, params = checks.deck("cards", suit=str, rank=int), checks.params
        checks.powers("cards", {})
        if checks.passed and params.days > params.hand:
            checks.fail("a hand needs a card for each day", "Raise hand.", param="days")
        if checks.passed and len(cards) < params.hand * checks.players:
            message = f"{len(cards)} cards cannot give {checks.players} players {params.hand} each"
            checks.fail(message, "Lower hand, or add a suit.", param="hand")

    @classmethod
    def label(cls, card: Piece) -> str:
        return f"{card.rank} of {card.suit}" if card.deck == "cards" else str(card)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.out = table.pile("out", table.deck("cards"), hidden=True)
        self.hands = table.piles("hand", hidden=True)
        self.stockpiles = table.piles("stockpile")
        self.sayings = (SILENCE, *table.deck("cards"))
        self.totals: list[int] = [0] * table.players
        table.facts["totals"] = self.totals
        self.kept = table.facts["promises kept"] = [0] * table.players
        self.broken = table.facts["promises broken"] = [0] * table.players

    def play(self) -> None:
        for _ in range(self.table.params.rounds):
            self.deal()
            for _ in range(self.table.params.days):
                self.table.next_round("Day")
                self.trade(self.reveal(self.bargain()))
            self.reckon()

    def deal(self) -> None:
        self.table.rng.shuffle(self.out)
        for seat, hand in enumerate(self.hands):
            self.out.deal(self.table.params.hand, hand)
            self.table.say("{} is dealt {}.", self.table.names[seat], hand, to=seat)

    def bargain(self) -> list[Piece | None]:
        """What each player has promised."""
        table = self.table
        ranks: list[int] = []
        promised: list[Piece | None] = [None] * table.players
        table.facts["promised"] = promised
        first = int(table.rng.random() * table.players)  # At a real table anyone may speak first.
        for seat in table.clockwise(first):
            card = table.ask(seat, "Which card do you say you will play?", self.sayings)
            if isinstance(card, Piece):
                promised[seat] = card
                table.say("{} promises the {}.", table.names[seat], card)
                if card.rank in ranks:
                    table.event("deal", "That is a deal: equal ranks would swap.")
                ranks.append(card.rank)
        return promised

    def reveal(self, promised: list[Piece | None]) -> list[Piece]:
        table = self.table
        played = table.ask_together(table.seats, "Which card do you play?", self.hands.__getitem__)
        for seat, card in played.items():
            name = table.names[seat]
            self.hands[seat].remove(card)
            table.use(seat, card)
            if promised[seat] is None:
                table.say("{} plays the {}.", name, card)
            elif promised[seat] is card:
                self.kept[seat] += 1
                table.event("promise_kept", "{} plays the {}, as promised.", name, card)
            else:
                self.broken[seat] += 1
                table.event("promise_broken", "{} plays the {} instead.", name, card)
        return list(played.values())

    def trade(self, played: list[Piece]) -> None:
        table, held = self.table, played.copy()
        for name, seats in trades([card.rank for card in played], table.params.robin):
            for place, seat in enumerate(seats):
                held[seat] = played[seats[place - 1]]
            table.event(name, _TOLD[name], [table.names[seat] for seat in seats])
        for seat, card in enumerate(held):
            self.stockpiles[seat].append(card)

    def reckon(self) -> None:
        table = self.table
        high_aces = self.choose_aces() if table.params.aces == "choose" else []
        points, losses = self.settle(high_aces)
        for seat, suit in losses:
            table.event("suit_lost", "{} is richest in {}, and loses it.", table.names[seat], suit)
        for seat in table.seats:
            table.say(
                "{} scores {} from {}.", table.names[seat], points[seat], self.stockpiles[seat]
            )
            self.totals[seat] += points[seat]
        for pile in (*self.hands, *self.stockpiles):
            self.out += pile
            pile.clear()

    def choose_aces(self) -> list[Piece]:
        def ways(seat: int) -> list[tuple[Piece, ...]]:
            aces = [card for card in self.stockpiles[seat] if card.rank == 1]
            return [way for count in range(len(aces) + 1) for way in combinations(aces, count)]

        chosen = self.table.ask_together(self.table.seats, "Which Aces count 14?", ways)
        high = [ace for aces in chosen.values() for ace in aces]
        for ace in high:
            self.table.event("ace_high", "The {} counts 14.", ace)
        return high

    def settle(self, high_aces: list[Piece]) -> tuple[list[int], list[tuple[int, str]]]:
        """Each player's points from the stockpiles, and who discards which suit."""
        suits: dict[str, dict[int, list[int]]] = {}
        for seat, stockpile in enumerate(self.stockpiles):
            for card in stockpile:
                rank = HIGH_ACE if card in high_aces else card.rank
                suits.setdefault(card.suit, {}).setdefault(seat, []).append(rank)
        points, losses = [0] * self.table.players, []
        for suit, holders in suits.items():
            richest = max(map(sum, holders.values()))
            for seat, ranks in holders.items():
                if sum(ranks) == richest:
                    losses.append((seat, suit))
                else:
                    points[seat] += max(ranks)
        return points, losses

    def score(self, seat: int) -> int:
        under_way = self.settle([])[0][seat] if self.stockpiles[seat] else 0
        return self.totals[seat] + under_way
