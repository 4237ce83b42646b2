"""Conditions that name a value which no card has, but which is nearly one that some have."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from jinja2 import nodes

from cardgen._core.findings import Problem
from cardgen._core.values import field_key, show
from cardgen._core.wording import excerpt, nearest
from cardgen._model.game import Deck
from cardgen._sandbox.expressions import Expression, find_all, step_name


def misspelt_values(
    test: Expression, deck: Deck | None, scope: Mapping[str, Any]
) -> Iterator[Problem]:
    """`deck` is that of `card`. A value unlike any other may be one that is yet to be used."""
    shelved = getattr(scope.get("game"), "shelved", ())
    for owner, name, wanted in _comparisons(test, deck, scope):
        key = field_key(name)
        cards = [*owner, *owner.left_out, *(card for card in shelved if card.deck == owner.name)]
        held = [card.fields.get(key) for card in cards]
        values = {show(v) for each in held for v in (each if isinstance(each, list) else [each])}
        choices = owner.specs[key].choices if key in owner.specs else ()
        if wanted in values or wanted in choices:
            continue
        # 'tier 4' is no slip for 'tier 3'.
        figures = re.findall(r"\d+", wanted)
        alike = sorted(value for value in values if re.findall(r"\d+", value) == figures)
        if meant := nearest(wanted, alike):
            message = f"no card of '{owner.name}' has {excerpt(wanted)} in '{name}'"
            yield Problem("empty-rule", message, f"Did you mean '{meant}'?", test.location)


def _comparisons(
    test: Expression, deck: Deck | None, scope: Mapping[str, Any]
) -> Iterator[tuple[Deck, str, str]]:
    for node in find_all(test.tree, nodes.Compare) if deck else ():
        step = node.ops[0]
        for one, other in ((node.expr, step.expr), (step.expr, node.expr)):
            # In 'fire' in card.text, the text need only be a part.
            is_exact = step.op in ("eq", "ne") or isinstance(other, nodes.List | nodes.Tuple)
            if deck and is_exact and (name := _step_from("card", one)):
                yield from ((deck, name, text) for text in _texts(other))
    for call in find_all(test.tree, nodes.Call):
        if getattr(call.node, "attr", "") == "where" and (owner := _deck_of(call.node.node, scope)):
            for keyword in call.kwargs:
                yield from ((owner, keyword.key, text) for text in _texts(keyword.value))


def _step_from(owner: str, node: nodes.Node) -> str | None:
    if isinstance(node, nodes.Getattr | nodes.Getitem) and getattr(node.node, "name", "") == owner:
        return show(step_name(node))
    return None


def _texts(node: nodes.Node) -> list[str]:
    items = node.items if isinstance(node, nodes.List | nodes.Tuple) else [node]
    values = (item.value for item in items if isinstance(item, nodes.Const))
    return [value for value in values if isinstance(value, str) and value]


def _deck_of(node: nodes.Node, scope: Mapping[str, Any]) -> Deck | None:
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr):
        return _deck_of(node.node.node, scope)
    found = scope.get(node.name) if isinstance(node, nodes.Name) else None
    if name := _step_from("decks", node):
        found = scope["decks"].get(name)
    return found if isinstance(found, Deck) else None
