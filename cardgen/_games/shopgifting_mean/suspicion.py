"""How a bot judges a face-down payment: a rival's, to challenge it, or its own, to risk a lie."""

from math import exp, inf

from cardgen.playtest import Piece

from . import words
from .odds import at_least, reach
from .outlook import Outlook
from .powers import payment_value

USUAL_LIES = 0.35  # The share of a stranger's shown payments that are short.
USUAL_CHALLENGES = 0.35  # The share of payments that a table of strangers challenges.
STAKES_MATTER = 1.5  # The power to which gains and losses are raised.


class Suspicion:
    """Challenges are made by chance, so that no kind of lie is safe."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.facts = outlook, outlook.facts
        self.reward = outlook.rulings.challenge_reward

    def challenge_chance(self, buyer: int, item: Piece, cards: int) -> float:
        view = self.outlook.view
        temptation = self._temptation(buyer, item, cards, view.count("hand", buyer) + cards)
        return 1 - exp(-temptation * self._boldness(view.seat, buyer))

    def vigilance(self) -> tuple[float, float]:
        """How ready the rivals are to challenge this bot, and the chance that one does by habit."""
        facts, outlook, readiness, unchallenged = self.facts, self.outlook, 0.0, 1.0
        for seat in outlook.rivals:
            if not facts[words.IN_JAIL][seat]:
                chances, made = facts[words.CHANCES][seat], facts[words.CHALLENGES][seat]
                usual = USUAL_CHALLENGES / len(outlook.rivals)
                keenness = (made / usual + 14) / (chances + 14)
                readiness += keenness * self._boldness(seat, outlook.view.seat)
                unchallenged *= 1 - (made / (chances + 0.5)) ** 4
        return readiness, 1 - unchallenged

    def risk(self, item: Piece, cards: int, vigilance: tuple[float, float]) -> float:
        """The chance that this bot's own payment would be challenged."""
        (readiness, by_habit), view = vigilance, self.outlook.view
        if not readiness:
            return 0.0
        temptation = self._temptation(view.seat, item, cards, view.count("hand"))
        return 1 - (1 - by_habit) * exp(-temptation * readiness)

    def prize(self, item: Piece, cards: int) -> float:
        """What a right challenge wins."""
        if self.reward == "payment":
            return self.outlook.money_worth * cards * (1 + self.outlook.average_coin) / 2
        return float(item.price) if self.reward == "item" else 0.0

    def has_shopped(self, seat: int, buyer: int) -> bool:
        first, players = self.facts[words.START_MARKER].index(True), self.outlook.view.players
        return bool((seat - first) % players < (buyer - first) % players)

    def _boldness(self, seat: int, buyer: int) -> float:
        """A wrong challenge costs more to one who has yet to shop today."""
        outlook = self.outlook
        if self.has_shopped(seat, buyer):
            return float(outlook.jail_cost**-STAKES_MATTER)
        return float(0.7 * (outlook.jail_cost + outlook.turn_worth) ** -STAKES_MATTER)

    def _temptation(self, buyer: int, item: Piece, cards: int, held: int) -> float:
        """How much a payment of so many cards, from a hand of `held`, asks to be challenged."""
        outlook, facts = self.outlook, self.facts
        could_pay, could_lie = self._count(buyer, item, cards, held)
        if not could_pay:
            return inf
        short, seen = facts[words.PAYMENTS_SHORT][buyer], facts[words.PAYMENTS_SEEN][buyer]
        record = (short / USUAL_LIES + 4) / ((seen - short) / (1 - USUAL_LIES) + 4)
        gain = self.prize(item, cards) + 0.75 * outlook.spite * (item.price + outlook.jail_cost)
        # Fitted so that among these bots a challenge of each kind a little more than breaks even.
        doubt = 0.018 * could_lie**0.5 / could_pay**0.53 * (6 / max(1, item.price)) ** 0.4
        doubt *= 0.65 ** (min(cards, 4) - 2) * 0.64 ** (1 - outlook.future)
        doubt *= 1.75 if is_thin(item, cards) else 1
        doubt *= (3 / len(outlook.rivals)) ** 0.45
        return float(doubt * record**0.9 * gain**STAKES_MATTER)

    def _count(self, buyer: int, item: Piece, cards: int, held: int) -> tuple[float, float]:
        """The chances that so many of the buyer's cards can cover the price, and can fall short."""
        mix, items = self.outlook.mix, self.facts[words.ITEMS_SEEN][buyer]
        known = tuple(sorted([coin.value for coin in self.facts[words.MONEY_SEEN][buyer]]))
        unknown = max(0, held - len(items) - len(known))
        best, worst = reach(mix, known, unknown, cards)
        could_pay = at_least(best, item.price)
        for card in items:
            if card.power and card.power.kind == "pay":
                owed = _owed_after(card, item, cards)
                if owed < item.price:
                    # It may have been spent unseen, and then the hand has one more unknown card.
                    covers = at_least(reach(mix, known, unknown + 1, cards - 1)[0], owed)
                    could_pay += (1 - could_pay) * 0.4 * covers
        return could_pay, 1.01 - at_least(worst, item.price - 1)


def is_thin(item: Piece, cards: int) -> bool:
    """Whether so many cards would have to be better than most to cover the price."""
    return bool(item.price > 3 * cards)


def _owed_after(voucher: Piece, item: Piece, cards: int) -> int:
    """The Money that must go with a Pay power, in a payment of so many cards."""
    owed: int = item.price - payment_value([voucher], item, 0)
    if voucher.power.effect == "worth-per-card":
        owed -= voucher.power.amount * (cards - 1)
    elif voucher.power.effect == "double-money":
        owed -= owed // 2
    return owed
