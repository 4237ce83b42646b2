"""Everything that a player may do now. It depends on nothing that is hidden from them."""

from collections.abc import Iterator

from cardgen.playtest import Piece

from .moves import END_TURN, Build, Buy, Move, Stock, Use
from .prices import offers, payable
from .village import Village


def legal_moves(village: Village, seat: int, sellers: list[int]) -> list[Move]:
    ready = village.ready(seat)
    goods = [card.name for card in village.hands[seat]]
    if village.table.params.pay_from == "hand-or-shop":
        goods += [card.name for card in village.shops[seat] if card.deck == "items"]
    moves: list[Move] = [END_TURN]
    if goods:
        moves += _trades(village, seat, sellers, goods, ready)
    if len(goods) >= village.table.params.market_card_price:
        shops = village.shops
        moves += [
            Buy(c, other, ()) for other in sellers for c in shops[other] if c.deck == "market"
        ]
    if village.has_room_for_item(seat):
        moves += map(Stock, dict.fromkeys(village.hands[seat]))
    if village.has_room_for_market_card(seat):
        moves += map(Stock, village.markets[seat])
    for card in ready:
        if card.power.when == "own-turn":
            moves += _uses(village, seat, card)
    return list(dict.fromkeys(moves))


def _trades(
    village: Village, seat: int, sellers: list[int], goods: list[str], ready: list[Piece]
) -> Iterator[Move]:
    discounts = tuple([c for c in ready if c.power.effect in ("buy-discount", "any-payment")])
    wilds = tuple([card for card in ready if card.power.effect == "wild-good"])
    held = tuple(sorted(goods))
    for market_card in village.markets[seat]:
        for name, printed in offers(market_card):
            card = village.named[name]
            is_item = card.deck == "items"
            for cost, powers in payable(printed, discounts if is_item else wilds, held):
                if is_item:
                    for other in sellers:
                        if card in village.shops[other]:
                            yield Buy(card, other, cost, powers)
                elif card in village.supply:
                    yield Build(card, cost, powers)


def _uses(village: Village, seat: int, card: Piece) -> list[Use]:
    power, markets = card.power, village.markets
    others = [other for other in village.table.seats if other != seat]
    match power.effect:
        case "peek-market":
            return [Use(card, other) for other in others if markets[other]]
        case "switch-market" if len(markets[seat]) >= power.amount:
            return [Use(card, other) for other in others if len(markets[other]) >= power.amount]
        case "redraw-market" if len(markets[seat]) >= power.amount:
            return [Use(card)]
        case "take-back" if any(each.deck == "items" for each in village.shops[seat]):
            return [Use(card)]
        case "salvage" if village.named[power.good] in village.discards:
            return [Use(card)]
    return []
