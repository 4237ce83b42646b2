"""What a hand must have: so many matching cards, or so much of a field in all."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cardgen._core.values import is_number, show
from cardgen._model.game import Card, CardProblem, Deck


class Score(NamedTuple):
    """A condition as a range for the sum of whole numbers, none of them below 0."""

    points: dict[Card, int]
    least: int
    most: int | None

    def allows(self, total: int) -> bool:
        return total >= self.least and (self.most is None or total <= self.most)


@dataclass(frozen=True)
class Condition:
    cards: frozenset[Card]
    least: int = 0
    most: int | None = None

    def score(self, deck: Deck, draw: int) -> Score:
        return Score({card: int(card in self.cards) for card in deck}, self.least, self.most)


@dataclass(frozen=True)
class SumCondition:
    amounts: dict[Card, Fraction]
    """Any other card adds nothing."""
    least: float | None = None
    most: float | None = None

    def score(self, deck: Deck, draw: int) -> Score:
        """Every hand has `draw` cards, so raising all amounts alike only moves the bounds."""
        amounts = {card: self.amounts.get(card, Fraction()) for card in deck}
        lowest = min(amounts.values(), default=Fraction())
        scale = math.lcm(*(amount.denominator for amount in amounts.values()))
        least, most = (
            None if bound is None else (_exactly(bound) - draw * lowest) * scale
            for bound in (self.least, self.most)
        )
        return Score(
            {card: int((amount - lowest) * scale) for card, amount in amounts.items()},
            0 if least is None else math.ceil(least),
            None if most is None else math.floor(most),
        )


def amounts_of(cards: Collection[Card], key: str) -> dict[Card, Fraction]:
    """An empty field adds nothing, as an action card has no coins."""
    for card in cards:
        if show(card[key]) and not (is_number(card[key]) and math.isfinite(card[key])):
            raise CardProblem(card, key, card[key])
    return {card: _exactly(card[key]) for card in cards if show(card[key])}


def _exactly(number: float) -> Fraction:
    """As it was typed, so that 0.1 and 0.2 make 0.3."""
    return Fraction(repr(float(number))) if isinstance(number, float) else Fraction(int(number))
