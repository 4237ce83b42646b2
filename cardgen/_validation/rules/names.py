"""Finds misspelt names in a rule before it runs.

Running it is not enough: `true or card.prise`, or a rule over no cards, never reaches the name.
"""

from collections.abc import Mapping
from typing import Any

from jinja2 import nodes

from cardgen._core.findings import Problem
from cardgen._model.game import Deck
from cardgen._sandbox.expressions import Expression, find_all, step_name
from cardgen._sandbox.failures import explain, unknown_name
from cardgen._sandbox.lookup import Missing, look_up

_BUILT_IN = {"range", "dict", "namespace"}


def check_names(expression: Expression, scope: Mapping[str, Any], deck: Deck | None) -> list[Deck]:
    """Returns the decks that the expression looks at."""
    try:
        unknown = expression.names - scope.keys() - _BUILT_IN
        if deck is not None:
            unknown.discard("card")
            for key in expression.card_fields:
                deck.key(key)
        if unknown:
            raise unknown_name(min(unknown), {**scope, "card": deck.cards[0]} if deck else scope)
        steps = find_all(expression.tree, (nodes.Name, nodes.Getattr, nodes.Getitem))
        decks = [value for node in steps if isinstance(value := _known(node, scope), Deck)]
        if all(each.complete for each in decks):
            for call in find_all(expression.tree, nodes.Call):
                _check_fields(call, scope)
    except Problem as problem:
        raise explain(problem, scope).at(expression.location) from None
    return decks


def _known(node: nodes.Node, scope: Mapping[str, Any]) -> object:
    """What a chain of names stands for, as far as that is certain without a card."""
    if isinstance(node, nodes.Name):
        return scope.get(node.name)
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr):
        return _known(node.node.node, scope) if node.node.attr == "where" else None
    if not isinstance(node, nodes.Getattr | nodes.Getitem):
        return None
    owner, name = _known(node.node, scope), step_name(node)
    if owner is None or name is None:
        return None
    value = look_up(owner, name)
    if isinstance(value, Missing):
        str(value)
    return value


def _check_fields(call: nodes.Call, scope: Mapping[str, Any]) -> None:
    if not isinstance(call.node, nodes.Getattr):
        return
    if isinstance(deck := _known(call.node.node, scope), Deck):
        names = [keyword.key for keyword in call.kwargs if call.node.attr == "where"]
        names += [str(first.value) for first in call.args[:1] if isinstance(first, nodes.Const)]
        for name in names:
            deck.key(name)
