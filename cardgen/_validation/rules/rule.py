"""What every kind of rule shares."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._core.values import is_number, show
from cardgen._core.wording import excerpt, listed
from cardgen._data.section import Section, scalar
from cardgen._model.game import Card, Deck, Game
from cardgen._sandbox.expressions import Expression, matching
from cardgen._validation.rules.names import check_names

Scope = Mapping[str, Any]
Judge = Callable[[Scope], Iterator["RuleResult"]]
"""A rule that has been read, ready to be tried at one player count."""
BOUND_KEYS = ("exactly", "min", "max")
AT = "\0"
"""Stands where 'at 6 players' goes in an outcome's text."""


class Unchecked(Exception):
    """The rule cannot be judged, for a reason that has been reported already."""


@dataclass
class RuleResult:
    passed: bool
    text: str
    card: Card | None = None
    location: Location | None = None
    code: str = "rule-failed"
    hint: str | None = None
    emptiness: str | None = None
    """Why it has passed with nothing to judge, if it has."""


class Bounds(NamedTuple):
    least: float | None
    most: float | None

    def allow(self, value: float) -> bool:
        return (self.least is None or value >= self.least) and (
            self.most is None or value <= self.most
        )

    def in_whole_cards(self) -> "Bounds":
        """A quarter of 19 cards is at least 5, or at most 4. Where no number fits, as they are."""
        least, most = self
        if any(isinstance(bound, float) and not math.isfinite(bound) for bound in self):
            return self
        whole = Bounds(least and math.ceil(least), most and math.floor(most))
        return whole if whole.least is None or whole.allow(whole.least) else self

    def __str__(self) -> str:
        least, most = show(self.least), show(self.most)
        if self.most is None:
            return f"needs {least}"
        if self.least is None:
            return f"allows at most {most}"
        return f"needs exactly {least}" if self.least == self.most else f"needs {least} to {most}"


@dataclass
class Rule:
    """One entry under `rules:`. Reading any part of it checks every name in that part."""

    game: Game
    section: Section
    form: str
    scope: Scope
    uses_players: bool = False
    deck: Deck | None = field(default=None, init=False)
    expressions: dict[Expression, Deck | None] = field(default_factory=dict, init=False)
    """Each with the deck whose `card` it speaks of."""
    matched: dict[Expression, bool] = field(default_factory=dict, init=False)
    """For each `where` that has been tried, whether the rule had a card to judge by it."""

    def deck_named(self, name: str, location: Location) -> Deck:
        try:
            deck = self.game.deck(name)
        except Problem as problem:
            raise problem.at(location) from None
        if not deck.complete:
            raise Unchecked
        return deck

    def subject(self) -> "RuleScope":
        """The deck that the rule's form names, narrowed by its `where`."""
        node = self.section.nodes[self.form]
        self.deck = self.deck_named(scalar(node, f"'{self.form}'"), node.location)
        return RuleScope(self, self.deck, self.expression("where", self.deck))

    def expression(
        self, key: str, deck: Deck | None = None, section: Section | None = None
    ) -> Expression | None:
        """With a `deck`, the expression may speak of `card`."""
        node = (section or self.section).get(key)
        if node is None:
            return None
        expression = Expression(scalar(node, f"'{key}'"), node.location)
        if not all(each.complete for each in check_names(expression, self.scope, deck)):
            raise Unchecked
        self.uses_players |= "players" in expression.names
        self.expressions[expression] = deck
        return expression

    def pick(self, deck: Deck, where: Expression, scope: Scope) -> Deck:
        picked = matching(deck, where, scope)
        self.matched[where] = self.matched.get(where) or bool(picked)
        return picked

    def needed(
        self, key: str, example: str, deck: Deck | None = None, section: Section | None = None
    ) -> Expression:
        (section or self.section).require(key, example)
        if (expression := self.expression(key, deck, section)) is None:
            raise Unchecked
        return expression

    def bounds(self, default: Bounds | None = None) -> "BoundsRule":
        exactly, least, most = map(self.expression, BOUND_KEYS)
        if exactly and (least or most):
            hint = "Use exactly alone, or min and max."
            raise Problem("bad-setting", "'exactly' leaves no room for min or max", hint)
        if not (exactly or least or most or default):
            raise Problem("missing-key", "this rule sets no number", "Add exactly, min or max.")
        return BoundsRule(exactly or least, exactly or most, default)


class RuleScope(NamedTuple):
    rule: Rule
    whole: Deck
    where: Expression | None

    def __call__(self, scope: Scope) -> Deck:
        return self.rule.pick(self.whole, self.where, scope) if self.where else self.whole


class BoundsRule(NamedTuple):
    least: Expression | None
    most: Expression | None
    default: Bounds | None

    def __call__(self, scope: Scope) -> Bounds:
        if self.default and not (self.least or self.most):
            return self.default
        least, most = (amount(bound, scope) if bound else None for bound in self[:2])
        return Bounds(least, most)


def amount(expression: Expression, scope: Scope) -> float:
    value = expression(scope)
    if not is_number(value):
        message = f"{excerpt(expression.source)} gives {excerpt(show(value))}, which is no number"
        raise Problem("not-a-number", message, "Write a number or a sum.", expression.location)
    return float(value) if isinstance(value, float) else int(value)


def whole_amount(expression: Expression, scope: Scope, least: int = 0) -> int:
    value = amount(expression, scope)
    if value != int(value) or value < least:
        message = f"{excerpt(expression.source)} gives {show(value)}"
        hint = f"It must be a whole number, {least} or more."
        raise Problem("bad-setting", message, hint, expression.location)
    return int(value)


def named(cards: list[Card]) -> str:
    """The cards concerned, in brackets."""
    names = (card.id if card.copies == 1 else f"{card.id} ×{card.copies}" for card in cards)
    return f" ({listed(names, 6)})" if cards else ""
