"""What these rules need of game.yaml and the cards."""

from cardgen.playtest import Checks, Piece

from .powers import NAME_A_GOOD, TIMING

# Rulings, with every value that the rules implement.
_RULINGS: dict[str, tuple[object, ...]] = {
    "opening_shop_from": ("hand", "deck"),
    "finish_round": (True, False),
    "short_draw": ("from-discards", "nothing"),
    "pay_from": ("hand", "hand-or-shop"),
    "payment_to": ("hand",),
    "powers_stack": (True, False),
    "notation": ({"/": "or", "+": "and"},),
    "market_swap": ("on-placing", "on-sale", "none"),
}
# Those that a game.yaml may leave out. rulings.py says what holds then.
_OPTIONAL_RULINGS: dict[str, tuple[object, ...]] = {
    "unsold_market_card": ("gives-way", "stays"),
    "closing_stock": (True, False),
    "market_cards_shown": ("when-used",),
    "discards": ("open",),
    "piles": ("limited",),
}
_OPTIONAL_AMOUNTS = ("hand_limit", "market_cards_on_sale")
_AMOUNTS = ("opening_shop", "shop_size", "item_score", "hand", "market_cards", "draw")


def check_game(checks: Checks) -> None:
    for param, values in _RULINGS.items():
        checks.choice(param, *values)
    for param in (*_AMOUNTS, "market_card_score"):
        checks.whole(param, 0, 1000)
    for param, values in _OPTIONAL_RULINGS.items():
        if hasattr(checks.params, param):
            checks.choice(param, *values)
    for param in _OPTIONAL_AMOUNTS:
        if hasattr(checks.params, param):
            checks.whole(param, 0, 1000)
    checks.whole("market_card_price", 1, 1000)
    items = checks.deck("items", name=str)
    improvements = checks.deck("improvements", name=str, value=int, power=object)
    market = checks.deck("market", name=str, trade=object)
    needs = {e: ["when", "amount", *["good"] * (e in NAME_A_GOOD)] for e in TIMING}
    checks.powers("improvements", needs)
    checks.powers("items", {})
    checks.powers("market", {})
    if not checks.passed:
        return
    _check_deal(checks, len(items), len(market))
    for card in dict.fromkeys(improvements):
        if card.power.when != (when := TIMING[card.power.effect]):
            message = f"the rules play '{card.power.effect}' only at the time '{when}'"
            checks.fail(message, f"Write when: {when}.", card=card)
    goods = {card.name for card in items}
    for card in market:
        _check_trade(checks, card, goods, goods | {each.name for each in improvements})


def _check_deal(checks: Checks, items: int, market: int) -> None:
    params, players = checks.params, checks.players
    from_deck = params.opening_shop_from == "deck"
    if params.opening_shop > min(params.shop_size, params.shop_size if from_deck else params.hand):
        message = "the opening shop must fit in the hand and in the shop"
        checks.fail(message, "Lower it, or raise hand or shop_size.", param="opening_shop")
    for param, each, cards in (
        ("hand", params.hand + params.opening_shop * from_deck, items),
        ("market_cards", params.market_cards, market),
    ):
        if each * players > cards:
            message = f"{cards} cards cannot give {players} players {each} each"
            checks.fail(message, f"Lower {param}, or add cards.", param=param)


def _check_trade(checks: Checks, card: Piece, goods: set[str], things: set[str]) -> None:
    trade = card.trade
    if not hasattr(trade, "give"):
        checks.fail("'trade' is not read as a trade", "Declare it as `trade: trade`.", card=card)
    elif any(len(bundle) != 1 or bundle[0].count != 1 for bundle in trade.get):
        checks.fail("the rules buy and build one thing at a time", "Get 1 of it.", card=card)
    elif unknown := sorted(
        {amount.good for bundle in trade.give for amount in bundle} - goods
        | {bundle[0].good for bundle in trade.get} - things
    ):
        hint = "Give Items, and get an Item or an Improvement, each spelled as on its card."
        checks.fail(f"the rules cannot trade '{unknown[0]}' here", hint, card=card)
