"""What the printed powers do to payments, scores and the shop's defences."""

from collections.abc import Iterable, Sequence

from cardgen.playtest import Piece

# By kind: each effect, and the keys that it reads from the card's power.
POWERS: dict[str, dict[str, tuple[str, ...]]] = {
    "night": {
        "light-loot": ("amount",),
        "second-item": ("limit",),
        "escape": (),
        "pocket-money": ("amount",),
        "keep-loot": ("limit",),
        "cheap-bail": ("amount",),
    },
    "pay": {
        "worth": ("amount",),
        "worth-in-department": ("amount", "department"),
        "worth-per-card": ("amount",),
        "double-money": (),
        "alibi": (),
    },
    "score": {
        "per-department": ("amount", "department"),
        "per-different-department": ("amount",),
        "per-cheap-item": ("amount", "limit"),
        "per-money-card": ("amount", "limit"),
        "pair": ("amount", "partner"),
    },
    "protect": {
        "first-thief-only": (),
        "guard-expensive": ("limit",),
        "guard-department": ("department",),
        "heavy-loot": ("amount",),
        "bar-low-thieves": ("limit",),
    },
}
EFFECTS = {effect: keys for effects in POWERS.values() for effect, keys in effects.items()}


def is_money(card: Piece) -> bool:
    return bool(card.deck == "money")


def effect(card: Piece) -> str | None:
    return card.power.effect if card.deck == "items" and card.power else None


def face_value(card: Piece) -> int:
    """What a card counts towards bail."""
    return int(card.value if is_money(card) else card.price)


def payment_value(payment: Sequence[Piece], item: Piece, plain_item: int) -> int:
    money = goods = 0
    doubled = False
    for card in payment:
        if is_money(card):
            money += card.value
            continue
        power = effect(card)
        doubled = doubled or power == "double-money"
        if power == "worth" or (
            power == "worth-in-department" and card.power.department == item.department
        ):
            goods += card.power.amount
        elif power == "worth-per-card":
            goods += card.power.amount * len(payment)
        else:
            goods += plain_item
    return goods + money * (2 if doubled else 1)


def bonus(card: Piece, items: Sequence[Piece], money_cards: int) -> int:
    """What a card's Score power adds to a hand with these Items, itself among them."""
    power, times = card.power, 0
    match effect(card):
        case "per-department":
            times = sum(item.department == power.department for item in items)
        case "per-different-department":
            times = len({item.department for item in items})
        case "per-cheap-item":
            times = sum(item.price <= power.limit for item in items)
        case "per-money-card":
            return int(min(power.limit, power.amount * money_cards))
        case "pair":
            times = any(power.partner in (item.id, item.name) for item in items)
    return int(times and times * power.amount)


def hand_score(hand: Sequence[Piece]) -> int:
    items = [card for card in hand if card.deck == "items"]
    scoring = (item for item in items if item.power and item.power.kind == "score")
    extra = sum(bonus(item, items, len(hand) - len(items)) for item in scoring)
    return int(sum(item.price for item in items) + extra)


class Defences:
    """The Protect powers of the Items that are in the shop at the reveal."""

    def __init__(self, shop: Iterable[Piece]) -> None:
        self.guards = [item for item in shop if item.power and item.power.kind == "protect"]
        self.extra_weight = sum(g.power.amount for g in self.guards if effect(g) == "heavy-loot")

    def stopping(self, thief: Piece, place: int) -> Piece | None:
        """The Item that stops this thief, who is in this place in tonight's order."""
        for guard in self.guards:
            if (effect(guard) == "first-thief-only" and place > 0) or (
                effect(guard) == "bar-low-thieves" and thief.thief_number <= guard.power.limit
            ):
                return guard
        return None

    def shielding(self, item: Piece) -> Piece | None:
        """The Item that keeps this one from being stolen."""
        for guard in self.guards:
            if (effect(guard) == "guard-expensive" and item.price >= guard.power.limit) or (
                effect(guard) == "guard-department" and item.department == guard.power.department
            ):
                return guard
        return None

    def weight(self, thief: Piece, loot: Iterable[Piece]) -> int:
        """What one thief's loot counts against the night's Money."""
        total = sum(item.price + self.extra_weight for item in loot)
        return int(max(0, total - (thief.power.amount if effect(thief) == "light-loot" else 0)))
