"""Ways to build an Improvement in this turn, buying what is lacking."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .moves import Build, Buy
from .outlook import Outlook, Plan
from .prices import affords

_PATIENCE = 0.8  # A later build's share of the worth of one made now.


class Route(NamedTuple):
    plan: Plan
    profit: float
    first: Buy | Build


def route_to(
    plan: Plan,
    outlook: Outlook,
    builds: Sequence[Build],
    buys: Mapping[Buy, float],
    for_sale: Sequence[str],
    wilds: Sequence[str],
    least: float,
) -> Route | None:
    """`buys` has what each purchase costs beside its Items, and `least` is any Item's worth."""
    if len(plan.cost) > len(outlook.goods):
        return None
    lacking = [
        good
        for good, need in zip(plan.goods, plan.needed, strict=True)
        for _ in range(need - outlook.held[good])
    ]
    if sum([good not in for_sale for good in lacking]) > len(wilds):
        return None

    def price(goods: Sequence[str]) -> float:
        if not outlook.turns:
            return least * len(goods)
        return sum(max(least, _PATIENCE * outlook.loss_to_others(plan.name, g)) for g in goods)

    if ready := [move for move in builds if move.card.name == plan.name]:
        move = min(ready, key=lambda move: price(move.cost) + 0.1 * len(move.powers))
        return Route(plan, plan.worth - price(move.cost), move)

    left, spent = list(outlook.goods), []
    for good in plan.cost:
        if good in left:
            left.remove(good)
            spent.append(good)
    shops, wilds, extra = list(for_sale), list(wilds), 0.0
    purchases: list[Buy] = []
    for good in lacking:
        if wild := next((each for each in wilds if each in left), None):
            wilds.remove(wild)
            payment: Sequence[str] = [wild]
        else:
            powers_used = any(move.powers for move in purchases)
            able = [
                move
                for move in buys
                if move.card.name == good
                and not (move.powers and powers_used)
                and affords(move.cost, left)
            ]
            if not able or good not in shops:
                return None
            purchases.append(min(able, key=lambda move: price(move.cost) + buys[move]))
            shops.remove(good)
            payment = purchases[-1].cost
            extra += buys[purchases[-1]]
        for each in payment:
            left.remove(each)
        spent += payment
    return Route(plan, plan.worth - price(spent) - extra, purchases[0]) if purchases else None
