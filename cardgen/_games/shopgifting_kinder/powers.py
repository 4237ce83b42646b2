"""The powers that are an action of their own. The rest are part of prices, shops and scores."""

from cardgen.playtest import Piece

from . import moves
from .village import PEEKED, Village

# Each effect, and when it works.
TIMING = {
    "shop-size": "always",
    "refuse-sale": "other-turn",
    "take-back": "own-turn",
    "peek-market": "own-turn",
    "redraw-market": "own-turn",
    "switch-market": "own-turn",
    "buy-discount": "own-turn",
    "any-payment": "own-turn",
    "wild-good": "own-turn",
    "salvage": "own-turn",
    "score-hand": "end",
    "score-good": "end",
}
NAME_A_GOOD = ("wild-good", "salvage", "score-good")


def use_power(village: Village, seat: int, move: moves.Use) -> None:
    power = move.card.power
    village.exhaust(seat, move.card)
    village.table.say("{} chooses to {}.", village.table.names[seat], move)
    if move.other is not None:
        on_other = {"peek-market": _peek, "switch-market": _switch}
        on_other[power.effect](village, seat, move.other, power.amount)
    elif power.effect == "salvage":
        good = village.named[power.good]
        for _ in range(min(power.amount, village.discards.count(good))):
            village.hand_over(good, village.discards, seat)
    else:
        alone = {"take-back": _take_back, "redraw-market": _redraw}
        alone[power.effect](village, seat, power.amount)


def _take_back(village: Village, seat: int, most: int) -> None:
    table, shop = village.table, village.shops[seat]
    for taken in range(most):
        items = dict.fromkeys(card for card in shop if card.deck == "items")
        card = table.ask(seat, moves.TAKE_BACK, [*items, *([moves.DONE] if taken else [])])
        if not isinstance(card, Piece):
            return
        village.hand_over(card, shop, seat)
        table.say("{} takes back {}.", table.names[seat], card)


def _redraw(village: Village, seat: int, count: int) -> None:
    market = village.markets[seat]
    for _ in range(count):
        card = village.table.ask(seat, moves.GIVE_UP, market)
        market.remove(card)
        village.market_deck.insert(0, card)
    village.market_deck.deal(count, market)
    village.table.say("The new Market card is {}.", market[-count:], to=seat)


def _peek(village: Village, seat: int, other: int, count: int) -> None:
    table, market = village.table, village.markets[other]
    seen = table.rng.sample(market, min(count, len(market)))
    table.secrets[seat].setdefault(PEEKED, {})[table.names[other]] = seen
    table.say("{} sees {}.", table.names[seat], seen, to=seat)


def _switch(village: Village, seat: int, other: int, count: int) -> None:
    table, mine, theirs = village.table, village.markets[seat], village.markets[other]
    for card in table.rng.sample(theirs, count):
        theirs.move(card, mine)
    taken = mine[-count:]
    for _ in range(count):
        mine.move(table.ask(seat, moves.GIVE_UP, mine[:-count], taken=taken), theirs)
    table.say("{} gets {} for {}.", table.names[seat], taken, theirs[-count:], to=seat)
    table.say("{} gets {} for {}.", table.names[other], theirs[-count:], taken, to=other)
