"""The chance of a hand."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen._app.requests import FORCE, deck_names, decks_option, sound
from cardgen._core.findings import OptionError, Problem
from cardgen._core.options import Request, option
from cardgen._core.wording import listed
from cardgen._model.game import Deck, Game

if TYPE_CHECKING:
    from cardgen._analysis.odds import Chance, Condition


def _condition_option(side: str) -> Any:
    help = f"K or {side} cards of the hand match. Repeat it for several."
    parts = option("", "K", "whole", least=0), option("", "EXPR")
    return option(help, "K EXPR", many=True, parts=parts)


class OddsRequest(Request):
    decks: tuple[str, ...] = decks_option("the only one")
    draw: int = option("Cards in a hand.", "N", "whole", least=0, required=True)
    at_least: tuple[tuple[int, str], ...] = _condition_option("more")
    at_most: tuple[tuple[int, str], ...] = _condition_option("fewer")
    hands: int = option("Hands dealt; all must pass. By default 1.", "H", "whole", 1)
    force: bool = FORCE

    def __post_init__(self) -> None:
        if not (self.at_least or self.at_most):
            raise OptionError('Give a condition, such as --at-least 1 "card.cost < 3".')


class Odds(NamedTuple):
    pile: Deck
    """The chosen decks, shuffled together."""
    conditions: list[tuple[str, Condition]]
    """Each with the expression that chose its cards."""
    chance: Chance


def odds_of(game: Game, request: OddsRequest) -> Odds:
    from cardgen._analysis.odds import Condition, chance
    from cardgen._data.selection import select_cards

    names = deck_names(sound(game, request.force), request.decks)
    if not names and len(game.decks) != 1:
        raise OptionError(f"Choose a deck with --deck: {listed(game.decks)}.")
    cards, chosen = select_cards(game, names, None), list(dict.fromkeys(names or game.decks))
    pile = replace(game.decks[chosen[0]], name="' and '".join(chosen), cards=cards)

    def condition(test: str, **bound: int) -> tuple[str, Condition]:
        return test, Condition(frozenset(select_cards(game, names, test)), **bound)

    conditions = [condition(test, least=count) for count, test in request.at_least]
    conditions += [condition(test, most=count) for count, test in request.at_most]
    try:
        found = chance(pile, request.draw, [each for _, each in conditions], request.hands)
    except Problem as problem:
        raise problem.as_option_error() from None
    return Odds(pile, conditions, found)
