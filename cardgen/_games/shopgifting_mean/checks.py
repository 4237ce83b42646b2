"""What these rules need of game.yaml and the cards."""

from cardgen.playtest import Checks, Piece

from .powers import EFFECTS, POWERS
from .rulings import Rulings, rulings_of

# Rulings, with every value that the rules implement.
_RULINGS = {
    "theft": ("open", "blind"),
    "first_shopper": ("best-guard", "passes-left", "stays"),
    "money_deck": ("face-down", "face-up"),
    "challenge_reward": ("item", "payment", "none"),
    "money_shortage": ("smaller-cards",),
    "change_given": (False,),
    "spent_cards": ("face-down", "return-money"),
    "challenger": ("first-clockwise",),
    "caught_liar": ("loses-payment",),
    "items_go_to": ("hand",),
    "night_items": ("retire-after-stealing", "return-to-hand"),
    "night_money": ("lost-if-robbed", "returned"),
    "caught_loot": ("put-back",),
    "empty_hand": ("sits-out",),
    "thief_numbers": ("unique",),
    "protection": ("in-shop",),
    "first_thief": ("highest-number",),
    "guards_tie": ("anticlockwise", "clockwise"),
    "jailed_starter": ("skipped",),
    "bail_when": ("any-missed-round",),
    "jailed_may_challenge": (False,),
    "stalemate": ("discard-cheapest",),
    "end": ("shop-not-refilled",),
    "tie": ("shared",),
}


def check_game(checks: Checks) -> None:
    for param, values in _RULINGS.items():
        if param not in Rulings._fields or hasattr(checks.params, param):
            checks.choice(param, *values)
    for param in ("watchman_cards", "stock_per_player"):
        if hasattr(checks.params, param):
            checks.whole(param, 0, 1000)
    for param in ("shop_per_player", "purchases_per_turn", "jail_rounds", "bail"):
        checks.whole(param, 1, 1000)
    for param in ("starting_money", "late_seat_money", "income", "item_payment_value"):
        checks.whole(param, 0, 1000)
    checks.deck("money", value=int)
    items = checks.deck("items", name=str, price=int, thief_number=int, department=str)
    checks.powers("items", EFFECTS)
    if checks.passed:
        _check_items(checks, items)
        rulings = rulings_of(checks.params)
        if rulings.watchman_cards and rulings.money_deck == "face-up":
            message = "the watchman cannot play an unseen card from a face-up Money deck"
            checks.fail(message, "Make this 0, or money_deck face-down.", param="watchman_cards")


def _check_items(checks: Checks, items: tuple[Piece, ...]) -> None:
    if len(items) < checks.params.shop_per_player * checks.players:
        message = f"{len(items)} Items cannot fill a shop for {checks.players} players"
        checks.fail(message, "Add Items, or lower this.", param="shop_per_player")
    numbers = set()
    for item in items:
        if item.thief_number in numbers:
            message = f"the Thief Number {item.thief_number} is on more than one card"
            checks.fail(message, "Give each Item one copy and its own number.", card=item)
        numbers.add(item.thief_number)
        if item.power and item.power.effect not in POWERS.get(item.power.kind, ()):
            kind = next(kind for kind in POWERS if item.power.effect in POWERS[kind])
            message = f"the rules play '{item.power.effect}' only as a {kind} power"
            checks.fail(message, f"Write kind: {kind}.", card=item)
