"""The chance of a hand."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen._app.requests import FORCE, ONLY, deck_names, decks_option, sound
from cardgen._core.findings import OptionError, Problem
from cardgen._core.options import Request, option
from cardgen._core.wording import excerpt, listed
from cardgen._model.game import Deck, Game

if TYPE_CHECKING:
    from cardgen._analysis.conditions import Condition, SumCondition
    from cardgen._analysis.odds import Chance


def _condition_option(side: str) -> Any:
    help = f"K or {side} cards of the hand match. Repeat it for several."
    parts = option("", "K", "whole", least=0), option("", "EXPR")
    return option(help, "K EXPR", many=True, parts=parts)


def _sum_option(side: str) -> Any:
    help = f"The hand's values in this field add up to N or {side}. Repeat it for several."
    parts = option("", "N", "number", check=_finite), option("", "FIELD")
    return option(help, "N FIELD", many=True, parts=parts)


def _finite(number: float) -> float:
    if not math.isfinite(number):
        raise OptionError(f"A sum cannot be {number}. Give a number, such as 5.")
    return number


class OddsRequest(Request):
    decks: tuple[str, ...] = decks_option("the only one")
    only: str | None = ONLY
    draw: int = option("Cards in a hand.", "N", "whole", least=0, required=True)
    at_least: tuple[tuple[int, str], ...] = _condition_option("more")
    at_most: tuple[tuple[int, str], ...] = _condition_option("fewer")
    sum_at_least: tuple[tuple[float, str], ...] = _sum_option("more")
    sum_at_most: tuple[tuple[float, str], ...] = _sum_option("less")
    hands: int = option("Hands dealt; all must pass. By default 1.", "H", "whole", 1)
    force: bool = FORCE

    def __post_init__(self) -> None:
        if not (self.at_least or self.at_most or self.sum_at_least or self.sum_at_most):
            raise OptionError('Give a condition, such as --at-least 1 "card.cost < 3".')


class Odds(NamedTuple):
    pile: Deck
    """The chosen decks, shuffled together."""
    conditions: list[tuple[str, Condition]]
    """Each with the expression that chose its cards."""
    sums: list[tuple[str, SumCondition]]
    """Each with the heading of its field."""
    chance: Chance


def odds_of(game: Game, request: OddsRequest) -> Odds:
    from cardgen._analysis.conditions import Condition, SumCondition, amounts_of
    from cardgen._analysis.odds import chance, shuffled_together
    from cardgen._data.selection import select_cards

    names = deck_names(sound(game, request.force), request.decks)
    if not names and len(game.decks) != 1:
        raise OptionError(f"Choose a deck with --deck: {listed(game.decks)}.")
    cards = select_cards(game, names, request.only)
    if request.only is not None and not cards:
        raise OptionError(f"No card matches --only {excerpt(request.only)}.")
    decks = [game.decks[name] for name in dict.fromkeys(names or game.decks)]
    pile = shuffled_together(decks, cards)

    def condition(test: str, **bound: int) -> tuple[str, Condition]:
        matching = frozenset(select_cards(game, names, test)).intersection(cards)
        return test, Condition(matching, **bound)

    def total(field: str, **bound: float) -> tuple[str, SumCondition]:
        key = pile.key(field)
        return pile.labels.get(key, key), SumCondition(amounts_of(cards, key), **bound)

    conditions = [condition(test, least=count) for count, test in request.at_least]
    conditions += [condition(test, most=count) for count, test in request.at_most]
    try:
        sums = [total(field, least=amount) for amount, field in request.sum_at_least]
        sums += [total(field, most=amount) for amount, field in request.sum_at_most]
        wanted = [each for _, each in conditions] + [each for _, each in sums]
        found = chance(pile, request.draw, wanted, request.hands)
    except Problem as problem:
        raise problem.as_option_error() from None
    return Odds(pile, conditions, sums, found)
