"""`check:` and `each:`: any expression, with the numbers that made it fail."""

from collections.abc import Iterator

from jinja2 import nodes

from cardgen._core.findings import Problem
from cardgen._core.values import is_filled, is_number, show
from cardgen._core.wording import counted, excerpt
from cardgen._model.game import Card, Deck
from cardgen._sandbox.expressions import Expression, find_all
from cardgen._validation.rules.rule import AT, Judge, Rule, RuleResult, Scope, named

_DEMANDS = {
    "gteq": "needs",
    "gt": "needs more than",
    "eq": "needs exactly",
    "lteq": "allows at most",
    "lt": "needs less than",
    "ne": "must not have",
}
_MIRRORED = {"gteq": "lteq", "gt": "lt", "lteq": "gteq", "lt": "gt", "eq": "eq", "ne": "ne"}


def whole_game(rule: Rule) -> Judge:
    check = rule.needed("check", "items.count >= 20")

    def judge(scope: Scope) -> Iterator[RuleResult]:
        passed = check.holds(scope)
        figures = _figures(check, check.tree, scope)
        yield RuleResult(passed, figures or f"{check.source} is {show(passed)}{AT}")

    return judge


def each_card(rule: Rule) -> Judge:
    subject = rule.subject()
    check = rule.needed("check", "card.price > 0", subject.whole)

    def judge(scope: Scope) -> Iterator[RuleResult]:
        deck = subject(scope)
        failures = [found for card in deck if (found := _card_failure(check, scope, card))]
        yield from failures or [RuleResult(True, f"holds for {counted(deck.distinct, 'card')}{AT}")]

    return judge


def _card_failure(check: Expression, scope: Scope, card: Card) -> RuleResult | None:
    keys = check.card_fields
    try:
        if check.holds(scope, card=card):
            return None
    except Problem as problem:
        if problem.code != "not-a-number" or problem.location != check.location:
            raise
        place = card.source_of(problem.culprit, keys)
        return RuleResult(False, problem.message, card, place, problem.code, problem.hint)
    values = ", ".join(f"{key} is {_shown(card[key])}" for key in keys)
    figures = _figures(check, check.tree, {**scope, "card": card})
    text = f"{figures}; {values}" if figures and values else figures or f"{values or 'false'}{AT}"
    return RuleResult(
        False, text, card, card.location_of(keys[0]) if len(keys) == 1 else card.location
    )


def _figures(check: Expression, node: nodes.Expr, scope: Scope) -> str | None:
    """'needs 36, has 34', if the expression comes down to comparisons of numbers."""
    if isinstance(node, nodes.And):
        return _figures(check, node.right if check.part(node.left, scope) else node.left, scope)
    if not isinstance(node, nodes.Compare) or any(step.op not in _DEMANDS for step in node.ops):
        return None
    sides = [node.expr, *(step.expr for step in node.ops)]
    try:
        values = [check.part(side, scope) for side in sides]
    except Problem:
        return None  # A chain stops at its first false link; what follows may not make sense.
    if not all(map(is_number, values)):
        return None
    measured = max(
        range(len(sides)), key=lambda i: (_reads_cards(sides[i], scope), _varies(sides[i]))
    )
    demands = []
    if measured > 0:
        demands.append((_MIRRORED[node.ops[measured - 1].op], values[measured - 1]))
    if measured < len(node.ops):
        demands.append((node.ops[measured].op, values[measured + 1]))
    wanted = " and ".join(f"{_DEMANDS[op]} {_rounded(value)}" for op, value in demands)
    cards = _counted_cards(check, sides[measured], scope)
    return f"{wanted}{AT}, has {_rounded(values[measured])}{cards}"


def _varies(node: nodes.Expr) -> bool:
    return any(True for _ in find_all(node, nodes.Name))


def _reads_cards(node: nodes.Expr, scope: Scope) -> bool:
    names = [name.name for name in find_all(node, nodes.Name)]
    return any(name in ("card", "decks") or isinstance(scope.get(name), Deck) for name in names)


def _counted_cards(check: Expression, side: nodes.Expr, scope: Scope) -> str:
    """The cards that a .where(…) picked out."""
    calls = (
        call for call in find_all(side, nodes.Call) if getattr(call.node, "attr", "") == "where"
    )
    try:
        return next((named(check.part(call, scope).cards) for call in calls), "")
    except Problem:
        return ""


def _rounded(value: float) -> str:
    return show(round(value, 4) if isinstance(value, float) else value)


def _shown(value: object) -> str:
    return (
        show(value) if is_number(value) else excerpt(show(value)) if is_filled(value) else "empty"
    )
