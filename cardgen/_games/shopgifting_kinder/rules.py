"""The kinder Shopgifting from the deal to the scores. turn.py holds a turn."""

from typing import ClassVar

from cardgen.playtest import Bot, Checks, Piece, Rules, Table

from . import moves
from .bots import Villager
from .checks import check_game
from .habits import HABITS
from .powers import TIMING
from .prices import offers
from .turn import Turn
from .village import Village


class KinderShopgifting(Rules):
    bots: ClassVar[dict[str, type[Bot]]] = {"heuristic": Villager, **HABITS}
    events = (
        *("purchase", "build", "stock", "market_card_offered", "market_card_sold"),
        *("market_card_withdrawn", "market_card_blocking", "discard"),
        *("dealt_one_kind", "ended_with_one_kind", "built_nothing"),
        *(f"power:{effect}" for effect in TIMING),
    )
    max_moves = 3000
    lookahead = 20

    @classmethod
    def check(cls, checks: Checks) -> None:
        check_game(checks)

    @classmethod
    def label(cls, card: Piece) -> str:
        if card.deck == "market":
            return f"{card.name} ({card.trade})"
        return f"{card.name} ({card.value})" if card.deck == "improvements" else str(card)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        village = self.village = Village(table)
        table.rng.shuffle(village.items)
        table.rng.shuffle(village.market_deck)
        for seat in table.seats:
            village.items.deal(table.params.hand, village.hands[seat])
            village.market_deck.deal(table.params.market_cards, village.markets[seat])
            table.say("{} is dealt {}.", table.names[seat], village.markets[seat], to=seat)

    def play(self) -> None:
        self.open_shops()
        one_kind = [seat for seat in self.table.seats if self.lacks_a_kind(seat)]
        while self.play_round():
            pass
        self.table.say("The Item deck is empty, so the game ends.")
        if self.village.rulings.closing_stock:
            for seat in self.table.seats:
                Turn(self.village, seat).close_shop()
        self.note_ending(one_kind)

    def open_shops(self) -> None:
        table, village = self.table, self.village
        if table.params.opening_shop_from == "deck":
            for shop in village.shops:
                village.items.deal(table.params.opening_shop, shop)
        else:
            for _ in range(table.params.opening_shop):
                chosen = table.ask_together(
                    table.seats, moves.OPEN_SHOP, lambda seat: dict.fromkeys(village.hands[seat])
                )
                for seat, card in chosen.items():
                    village.hands[seat].move(card, village.shops[seat])
        for seat in table.seats:
            table.say("{} opens a shop with {}.", table.names[seat], village.shops[seat])

    def play_round(self) -> bool:
        """Whether the game goes on."""
        self.table.next_round()
        for seat in self.table.seats:
            Turn(self.village, seat).play()
            if not self.village.items and not self.table.params.finish_round:
                break
        return bool(self.village.items)

    def lacks_a_kind(self, seat: int) -> bool:
        gets = (name for card in self.village.markets[seat] for name, _ in offers(card))
        return len({self.village.named[name].deck for name in gets}) < 2

    def note_ending(self, dealt_one_kind: list[int]) -> None:
        table = self.table
        for seat in dealt_one_kind:
            table.event("dealt_one_kind")
            if self.lacks_a_kind(seat):
                table.event("ended_with_one_kind")
        for seat in table.seats:
            points = self.village.score(seat)
            table.say(
                "{} scores for {}.", table.names[seat], {k: n for k, n in points.items() if n}
            )
            if self.village.shop_room(seat) <= 0:
                for _ in self.village.offered(seat)[: len(self.village.hands[seat])]:
                    table.event("market_card_blocking")
            if not self.village.built[seat]:
                table.event("built_nothing")
            for effect in ("score-hand", "score-good"):
                if points[effect]:
                    table.event(f"power:{effect}")

    def score(self, seat: int) -> int:
        return sum(self.village.score(seat).values())
