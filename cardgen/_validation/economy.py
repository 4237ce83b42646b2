"""Faults in a game's trades: dead ends, bad bargains and money machines."""

from collections import defaultdict

from cardgen._analysis.economy import Economy, TradeUse, economy_of
from cardgen._analysis.loops import gaining_loops, net_change
from cardgen._core.findings import Findings
from cardgen._core.values import field_key
from cardgen._core.wording import excerpt, listed, suggest
from cardgen._model.game import Card, Game


def check_economy(game: Game, findings: Findings) -> None:
    economy = economy_of(game, findings)
    if not economy.offers or not game.complete:
        return
    if any(good.supplied for good in economy.goods.values()):
        _check_names(economy, findings)
        _check_reach(economy, _within_stock(economy, findings), findings)
    else:
        message = "no deck holds the goods that these trades spend, so their supply is not checked"
        hint = "List them in game.yaml, as in economy: {supply: {Wood: 20, Stone: 15}}."
        first = economy.offers[0]
        findings.add("unknown-supply", message, first.location, hint, deck=first.card.deck)
    _check_dominance(economy.offers, findings)
    _check_loops(economy, findings)


def _check_names(economy: Economy, findings: Findings) -> None:
    spent = {good for offer in economy.offers for good in offer.cost}
    won = {good for offer in economy.offers for good in offer.gain}
    names = [good.name for good in economy.goods.values()]
    for offer in economy.offers:
        for amount in (*offer.give, *offer.get):
            key = field_key(amount.good)
            if key in economy.goods or (key in spent and key in won):
                continue
            if key in spent:
                code, fault, where = (
                    "never-produced",
                    "is spent here, but nothing produces it",
                    "supply",
                )
            else:
                code, fault, where = (
                    "unknown-good",
                    "is no card, and no trade spends it",
                    "products",
                )
            hint = suggest(amount.good, names, f"Add such a card, or list it in economy.{where}.")
            findings.add(
                code, f"{excerpt(amount.good)} {fault}", offer.location, hint, card=offer.card
            )


def _within_stock(economy: Economy, findings: Findings) -> list[TradeUse]:
    affordable = []
    for offer in economy.offers:
        short = [(economy.goods[k], n) for k, n in offer.cost.items() if k in economy.goods]
        short = [(good, count) for good, count in short if count > good.stock]
        for good, count in short:
            message = f"this costs {count} {good.name}, and the whole game has {good.stock:g}"
            hint = f"Lower the cost, or add more {good.name}."
            findings.add("cost-above-supply", message, offer.location, hint, card=offer.card)
        affordable += [] if short else [offer]
    return affordable


def _check_reach(economy: Economy, offers: list[TradeUse], findings: Findings) -> None:
    reached = {key for key, good in economy.goods.items() if good.supplied}
    usable: set[TradeUse] = set()
    while fresh := [o for o in offers if o not in usable and reached.issuperset(o.cost)]:
        usable.update(fresh)
        reached.update(good for offer in fresh for good in offer.gain)
    for card, own in _by_card(economy.offers).items():
        if usable.isdisjoint(own):
            message = f"nobody can ever pay for this card's trade ({listed(own, 3)})"
            hint = "Change its cost to goods that players can get enough of."
            findings.add("unusable-card", message, own[0].location, hint, card=card)
    spent = {good for offer in economy.offers for good in offer.cost}
    for key, good in economy.goods.items():
        if key not in reached:
            message, hint = f"no usable trade produces {good.name}", "Add a trade that gets it."
            findings.add("never-produced", message, good.location, hint, card=good.card)
        elif good.supplied and key not in spent:
            message, hint = f"no trade spends {good.name}", "Add it to the cost of a trade."
            findings.add("unusable-card", message, good.location, hint, card=good.card)


def _by_card(offers: list[TradeUse]) -> dict[Card, list[TradeUse]]:
    by_card = defaultdict(list)
    for offer in offers:
        by_card[offer.card].append(offer)
    return by_card


def _check_dominance(offers: list[TradeUse], findings: Findings) -> None:
    by_card = _by_card(offers)
    # One card stands for all that have the same offers, and only those with a like gain compete.
    alike = {frozenset(map(str, own)): card for card, own in reversed(by_card.items())}
    rivals = defaultdict(list)
    for card in reversed(alike.values()):
        for good in {good for offer in by_card[card] for good in offer.gain}:
            rivals[good].append(card)
    for card, own in by_card.items():
        candidates = rivals[next(iter(own[0].gain))]
        better = next((other for other in candidates if _outdoes(by_card[other], own)), None)
        pointless = next(((a, b) for a in own for b in own if _outdoes([b], [a])), None)
        if better:
            message = (
                f"{listed(own, 3)} is never better than {better.id} ({listed(by_card[better], 3)})"
            )
        elif pointless:
            message = f"the option {pointless[0]} is never better than {pointless[1]} on this card"
        else:
            continue
        hint = "Make it cheaper, let it gain more, or have it ask for other goods."
        findings.add("dominated-trade", message, own[0].location, hint, card=card)


def _outdoes(first: list[TradeUse], second: list[TradeUse]) -> bool:
    def matches(these: list[TradeUse], those: list[TradeUse]) -> bool:
        return all(any(this.at_least_as_good_as(that) for this in these) for that in those)

    return matches(first, second) and not matches(second, first)


def _check_loops(economy: Economy, findings: Findings) -> None:
    changes = [offer.change for offer in economy.offers]
    for loop in gaining_loops(changes):
        uses = {economy.offers[index]: count for index, count in loop.items()}
        order = _in_playing_order(list(uses))
        steps = (
            f"{offer} ({offer.card.id}{f', {uses[offer]} times' * (uses[offer] > 1)})"
            for offer in order
        )
        gains = (f"{n} {economy.name_of(good)}" for good, n in net_change(changes, loop).items())
        message = f"trading round this loop gains {' + '.join(gains)}: {', then '.join(steps)}"
        hint = "Raise the cost of one of these trades."
        findings.add("trade-loop", message, order[0].location, hint, card=order[0].card)


def _in_playing_order(offers: list[TradeUse]) -> list[TradeUse]:
    order = [offers.pop(0)]
    while offers:
        following = (offer for offer in offers if offer.cost.keys() & order[-1].gain.keys())
        order.append(next(following, offers[0]))
        offers.remove(order[-1])
    return order
