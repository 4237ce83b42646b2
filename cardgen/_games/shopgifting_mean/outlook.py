"""What a bot makes of the table: what things are worth to it, and what it knows of its rivals.

All of it comes from the bot's view, so it is what a player with a good memory would know. Worth is
in points. The constants were set by trial, as the best replies that bots found to one another.
"""

from collections.abc import Sequence
from functools import lru_cache

from cardgen.playtest import Piece, View

from . import words
from .odds import money_mix, reach
from .powers import bonus, effect
from .rulings import rulings_of

MONEY_WORTH = 0.85
TURN_WORTH = 1.4  # The chance to buy or to lie, apart from the income.
NIGHT_WORTH = 2.1
FIRST_THIEF_WORTH = 1.5  # For each night to come.
ONE_THEFT_WORTH = 1.5  # The highest Thief Number, if it steals only once.
SPITE = 1.3  # What it is worth to cost every rival a point.


class Outlook:
    def __init__(self, view: View) -> None:
        self.view, self.facts, params = view, view.facts, view.params
        self.rivals = [seat for seat in range(view.players) if seat != view.seat]
        self.spite = SPITE / max(1, len(self.rivals))
        """What it is worth to cost one rival a point."""
        self.mix = money_mix(view.deck("money"))
        self.average_coin = sum(value * share for value, share in self.mix)
        self.rulings = rulings_of(params)
        face_down = self.rulings.money_deck == "face-down"
        self.income: float = params.income * (self.average_coin if face_down else 1)
        cards = self.rulings.watchman_cards
        self.watchman = reach(self.mix, (), cards, cards)[0]
        """For each amount, the chance that the watchman has that much or more."""
        self.watchman_average: float = cards * self.average_coin
        self.retiring = params.night_items == "retire-after-stealing"
        self.top_number = max([item.thief_number for item in view.deck("items")])
        self.begin_day()

    def begin_day(self) -> None:
        view = self.view
        self.day = view.round
        pace = 0.55 * view.players + 0.8  # Items that leave the shop in a day and a night.
        self.days_left = max(0.0, (view.count("Item deck") + 1) / pace - 0.5)
        self.future = min(1.0, self.days_left)
        """The chance that there will be another day."""
        # Money scores nothing, so it loses its worth at the end.
        self.money_worth = 0.1 + (MONEY_WORTH - 0.1) * min(1.0, self.days_left / 1.5)
        self.turn_worth = self.money_worth * self.income + TURN_WORTH
        self.jail_cost = self.future * self.turn_worth + NIGHT_WORTH * (0.4 + 0.6 * self.future)

    def thief_number(self, seat: int) -> int:
        """The highest that this player has been seen to take."""
        return max([item.thief_number for item in self.facts[words.ITEMS_SEEN][seat]], default=0)

    def worths(self, items: Sequence[Piece]) -> dict[Piece, float]:
        """What each Item would add to the score, and what it would do before the end."""
        hand = self.view.cards("hand")
        held = [card for card in hand if card.deck == "items"]
        coins, own = len(hand) - len(held), max([c.thief_number for c in held], default=0)
        held += self.view.cards("retired")
        scoring = [card for card in held if card.power and card.power.kind == "score"]
        departments = {card.department for card in held}
        others = [self.thief_number(seat) for seat in self.rivals]
        lead, worths = self._lead(own, others), {}
        for item in items:
            worth = item.price
            for card in scoring:
                worth += _added_bonus(card, item, item.department in departments)
            if item.power and item.power.kind == "score":
                worth += bonus(item, [*held, item], coins) + 0.15 * self.days_left
            elif item.power and item.power.kind != "protect":
                worth += min(1.5, 0.3 * self.days_left)
            if self.retiring:
                worth += self.one_use(item.thief_number)
            elif item.thief_number > own:
                gained = self._lead(item.thief_number, others) - lead
                worth += FIRST_THIEF_WORTH * self.days_left * gained
            worths[item] = worth
        return worths

    def one_use(self, number: int) -> float:
        """What it is worth to have this Thief Number in hand for one theft."""
        return ONE_THEFT_WORTH * min(1, self.days_left / 3) * self._lead(number, ())

    def _lead(self, number: int, others: Sequence[int]) -> float:
        """Roughly how often this Thief Number will steal first, over the nights to come."""
        beaten_by = len([other for other in others if other > number])
        return float((number / max(1, self.top_number)) ** 3 * 0.4**beaten_by)


@lru_cache(maxsize=4096)
def _added_bonus(card: Piece, item: Piece, department_held: bool) -> int:
    """What one more Item adds to a card's Score power."""
    if effect(card) == "per-different-department" and department_held:
        return 0
    return bonus(card, [item], 0)
