"""The heuristic bot with one habit that it never breaks, to see whether the habit beats thought."""

from collections.abc import Sequence

from cardgen.playtest import Bot, Piece, View

from . import words
from .bots import NO_OFFER, Offer, Shopper, Worths
from .powers import face_value, is_money
from .prospects import Haul
from .suspicion import is_thin
from .wallet import Wallet


class Honest(Shopper):
    """Never underpays."""

    def short_offer(self, wallet: Wallet, worths: Worths, best: Offer) -> Offer:
        return best


class Bluffer(Shopper):
    """Underpays for all that it buys."""

    def full_offer(self, wallet: Wallet, worths: Worths) -> Offer:
        return NO_OFFER


class Trusting(Shopper):
    """Never challenges."""

    def challenge(self, view: View) -> bool:
        return False


class Accuser(Shopper):
    """Always challenges."""

    def challenge(self, view: View) -> bool:
        return True


class Sceptic(Shopper):
    """Once it has had its turn, always challenges a payment that has few cards for the price."""

    def doubts(self, buyer: int, item: Piece, cards: int) -> bool:
        safe_to = self.suspicion.has_shopped(self.outlook.view.seat, buyer)
        return (safe_to and is_thin(item, cards)) or super().doubts(buyer, item, cards)


class Thief(Shopper):
    """Plays an Item at night whenever it has one."""

    def night_choices(self, hand: Sequence[Piece]) -> Sequence[Piece]:
        return [card for card in hand if not is_money(card)] or hand


class Guard(Shopper):
    """Plays Money at night whenever it has some."""

    def night_choices(self, hand: Sequence[Piece]) -> Sequence[Piece]:
        return [card for card in hand if is_money(card)] or hand


class BigGuard(Shopper):
    """Plays its largest Money every night, to start the day and to double."""

    def night_choices(self, hand: Sequence[Piece]) -> Sequence[Piece]:
        coins = sorted(filter(is_money, hand), key=face_value)
        return coins[-1:] or hand


class Miser(Shopper):
    """Never buys."""

    def buy(self, view: View) -> Piece | str:
        return words.NOTHING


class Saver(Shopper):
    """Saves up, and buys only Items worth 6 or more to it."""

    def wanted(self, shop: Sequence[Piece]) -> Worths:
        return {item: worth for item, worth in super().wanted(shop).items() if worth >= 6}


class Climber(Shopper):
    """Goes for any Thief Number that beats all those at the table."""

    def wanted(self, shop: Sequence[Piece]) -> Worths:
        worths, outlook = super().wanted(shop), self.outlook
        top = max(shop, key=lambda item: item.thief_number)
        if top.thief_number > max(map(outlook.thief_number, range(outlook.view.players))):
            worths[top] += 8
        return worths


class Sneak(Trusting, Thief):
    """Never challenges, and always thieves."""


class Careful(Shopper):
    """As a thief, never risks the alarm."""

    def pick_haul(self, choices: list[Haul]) -> Haul:
        return super().pick_haul([choices[0], *(h for h in choices[1:] if h.safety > 0.999)])


class Gambler(Shopper):
    """As a thief, takes the dearest Item that the watchman has a fair chance to cover."""

    def pick_haul(self, choices: list[Haul]) -> Haul:
        likely = [haul for haul in choices[1:] if haul.safety >= 0.4]
        return min(likely, key=lambda haul: (haul.safety, -haul.gain), default=choices[0])


class Spoiler(Shopper):
    """As a thief, sets off the alarm rather than go without."""

    def pick_haul(self, choices: list[Haul]) -> Haul:
        best = super().pick_haul(choices)
        return min(choices, key=lambda haul: haul.safety) if best is choices[0] else best


class Bailer(Shopper):
    """Always pays bail."""

    def bail_pays(self, view: View, cost: float) -> bool:
        return True


BOTS: dict[str, type[Bot]] = {
    "heuristic": Shopper,
    "honest": Honest,
    "bluffer": Bluffer,
    "trusting": Trusting,
    "accuser": Accuser,
    "sceptic": Sceptic,
    "thief": Thief,
    "guard": Guard,
    "big-guard": BigGuard,
    "miser": Miser,
    "saver": Saver,
    "sneak": Sneak,
    "gambler": Gambler,
    "careful": Careful,
    "spoiler": Spoiler,
    "climber": Climber,
    "bailer": Bailer,
}
