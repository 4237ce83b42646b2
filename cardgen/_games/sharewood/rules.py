"""Sharewood, as its reference card tells it. The bargaining is in talk.py."""

from itertools import combinations
from typing import ClassVar

from cardgen.playtest import Bot, Checks, Piece, Rules, Table

from .bots import Merchant
from .habits import HABITS
from .talk import QUESTIONS, TALK_EVENTS, Haggling, rank_name
from .trades import ACES, HIGH_ACE, trades

_TOLD = {
    "pair": "Equal ranks swap: {}.",
    "triple": "Three of a rank pass clockwise: {}.",
    "quadruple": "Four of a rank pass clockwise: {}.",
    "robin_hood": "Robin Hood swaps the highest card with the lowest: {}.",
}


class Sharewood(Rules):
    bots: ClassVar[dict[str, type[Bot]]] = {"heuristic": Merchant, **HABITS}
    events = (*_TOLD, *TALK_EVENTS, "suit_lost", "ace_high")
    max_moves = 1_000_000  # It always ends, however many rounds are asked for.
    lookahead = 10
    table_talk = QUESTIONS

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
        return f"{rank_name(card.rank)} of {card.suit}" if card.deck == "cards" else str(card)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.out = table.pile("out", table.deck("cards"), hidden=True)
        self.hands = table.piles("hand", hidden=True)
        self.stockpiles = table.piles("stockpile")
        self.unplayed = list(table.deck("cards"))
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
        self.unplayed = list(self.table.deck("cards"))
        for seat, hand in enumerate(self.hands):
            self.out.deal(self.table.params.hand, hand)
            hand.sort(key=lambda card: card.rank)
            self.table.say("{} is dealt {}.", self.table.names[seat], hand, to=seat)

    def bargain(self) -> Haggling:
        haggling = Haggling(self.table, self.hands, self.unplayed)
        haggling.run()
        return haggling

    def reveal(self, haggling: Haggling) -> list[Piece]:
        table, promised = self.table, haggling.promised
        played = table.ask_together(table.seats, "Which card do you play?", self.hands.__getitem__)
        for seat, card in played.items():
            name = table.names[seat]
            self.hands[seat].remove(card)
            self.unplayed.remove(card)
            table.use(seat, card)
            if promised[seat] is None:
                table.say("{} plays the {}.", name, card)
            elif promised[seat] is card:
                self.kept[seat] += 1
                table.event("promise_kept", "{} plays the {}, as promised.", name, card)
            else:
                self.broken[seat] += 1
                text = "{} plays the {}, and not the {}."
                table.event("promise_broken", text, name, card, promised[seat])
        for deal in haggling.deals:
            is_kept = all(played[side.seat] is side.card for side in deal)
            table.event("deal_kept" if is_kept else "deal_broken")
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

        chosen = self.table.ask_together(self.table.seats, ACES, ways)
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
