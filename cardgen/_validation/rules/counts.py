"""`count:`, `deal:`, `spread:` and `grid:`."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from cardgen._analysis.makeup import CardGroup, grouped
from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.source import Node
from cardgen._core.values import evident, evident_scalar, field_key, show
from cardgen._core.wording import Worded, counted, excerpt
from cardgen._data.rows import axis_values
from cardgen._data.section import scalar, whole_range
from cardgen._model.game import Deck, match_key
from cardgen._validation.rules.rule import (
    AT,
    BOUND_KEYS,
    Bounds,
    Judge,
    Rule,
    RuleResult,
    Scope,
    Unchecked,
    amount,
    named,
)

_MOST_NAMED = 6


def count(rule: Rule) -> Judge:
    subject, bounds = rule.subject(), rule.bounds()

    def judge(scope: Scope) -> Iterator[RuleResult]:
        deck, wanted = subject(scope), bounds(scope)
        cards = named(deck.cards) if subject.where else ""
        if subject.where and wanted.most == 0:
            rule.matched[subject.where] = True  # Here, that no card matches is the point.
        told = f"{wanted.in_whole_cards()}{AT}, has {deck.count}{cards}"
        yield RuleResult(wanted.allow(deck.count), told)

    return judge


def deal(rule: Rule) -> Judge:
    subject, each, plus = rule.subject(), rule.needed("each-player", "5"), rule.expression("plus")
    if not rule.game.players:
        hint = Worded(
            "Say how many can play in game.yaml, as in players: 2-4.",
            "Say how many can play under Check, in Settings.",
        )
        raise Problem("missing-key", "a deal needs to know the number of players", hint)
    rule.uses_players = True

    def judge(scope: Scope) -> Iterator[RuleResult]:
        needed = amount(each, scope) * scope["players"] + (amount(plus, scope) if plus else 0)
        have = subject(scope).count
        yield RuleResult(have >= needed, f"needs {show(needed)}{AT}, has {have}")

    return judge


def spread(rule: Rule) -> Judge:
    """A grid is a spread over several fields that wants one of each."""
    subject = rule.subject()
    axes = _axes(rule, subject.whole)
    if "counts" in rule.section:
        curve = _curve(rule, list(axes))
        return lambda scope: _judge_curve(subject(scope), next(iter(axes)), curve)
    bounds = rule.bounds(Bounds(1, 1) if rule.form == "grid" else None)
    return lambda scope: _judge_cells(subject(scope), axes, bounds(scope))


def _axes(rule: Rule, deck: Deck) -> dict[str, list[Any] | None]:
    """Each field, with the values that it must show; None for whichever occur."""
    node = rule.section.require("by", "the field to count by")
    if node is None:
        raise Unchecked
    axes: dict[str, list[Any] | None]
    if isinstance(node.value, dict):
        axes = {
            key: [evident(v, False) for v in axis_values(n)] or None
            for key, n in node.value.items()
        }
    else:
        axes = dict.fromkeys(rule.section.texts("by"))
    try:
        grouped(deck, list(axes))
    except Problem as problem:
        raise problem.at(node.location) from None
    return {path: values or _declared(deck, path, rule.form) for path, values in axes.items()}


def _declared(deck: Deck, path: str, form: str) -> list[Any] | None:
    name, *steps = map(field_key, path.split("."))
    spec = deck.specs.get(name)
    for step in steps:
        spec = spec and spec.fields.get(step)
    if (
        spec
        and form == "grid"
        and spec.type == "int"
        and spec.min is not None
        and spec.max is not None
    ):
        return list(range(int(spec.min), int(spec.max) + 1)[: limits.ROWS + 1])
    return [evident_scalar(choice, False) for choice in spec.choices] or None if spec else None


def _judge_cells(
    deck: Deck, axes: dict[str, list[Any] | None], bounds: Bounds
) -> Iterator[RuleResult]:
    groups = {tuple(map(match_key, group.values)): group for group in grouped(deck, list(axes))}
    values = [
        given or [group.values[0] for group in grouped(deck, [path])]
        for path, given in axes.items()
    ]
    if math.prod(map(len, values)) > limits.ROWS:
        raise limits.over_limit("cells in a grid", limits.ROWS, "Count by fewer fields.")
    cells = [
        groups.pop(tuple(map(match_key, cell)), CardGroup(cell, []))
        for cell in itertools.product(*values)
    ]
    faults = [
        f"{_cell(axes, c)} has {c.copies}{named(c.cards)}"
        for c in cells
        if not bounds.allow(c.copies)
    ]
    faults += [
        f"{_cell(axes, stray)} is not expected{named(stray.cards)}" for stray in groups.values()
    ]
    if not cells and not bounds.allow(0):
        faults.append("there are no cards")
    more = f"; and {len(faults) - _MOST_NAMED} more" * (len(faults) > _MOST_NAMED)
    found = (
        "but " + "; ".join(faults[:_MOST_NAMED]) + more if faults else f"as all {len(cells)} have"
    )
    yield RuleResult(not faults, f"{bounds} of each{AT}, {found}")


def _cell(axes: dict[str, Any], group: CardGroup) -> str:
    return ", ".join(f"{p} {show(v) or '(empty)'}" for p, v in zip(axes, group.values, strict=True))


def _curve(rule: Rule, paths: list[str]) -> dict[str, Bounds]:
    if len(paths) != 1 or any(key in rule.section for key in BOUND_KEYS):
        hint = "Count by one field, and leave out exactly, min and max."
        raise Problem("bad-setting", "'counts' gives a number for each value of one field", hint)
    return {value: _wanted(node) for value, node in rule.section.entries("counts").items()}


def _wanted(node: Node) -> Bounds:
    text = scalar(node, "a count").strip()
    if text.removesuffix("+").isdecimal() and len(text) < 10:
        return Bounds(int(text.removesuffix("+")), None if text.endswith("+") else int(text))
    if span := whole_range(text):
        return Bounds(span[0], span[-1])
    hint = "Write a number, a range such as 4-6, or 4+."
    raise Problem("bad-setting", f"{excerpt(text)} is not a count", hint, node.location)


def _judge_curve(deck: Deck, path: str, curve: dict[str, Bounds]) -> Iterator[RuleResult]:
    groups, faults, fine = grouped(deck, [path]), [], []
    unclaimed = list(groups)
    for label, wanted in curve.items():
        own = [group for group in groups if _falls_under(group.values[0], label)]
        unclaimed = [group for group in unclaimed if group not in own]
        have, cards = sum(g.copies for g in own), [card for g in own for card in g.cards]
        if wanted.allow(have):
            fine.append(f"{label}: {have}")
        else:
            faults.append(f"{path} {label} {wanted}, has {have}{named(cards)}")
    faults += [
        f"{_cell({path: None}, group)} is not expected{named(group.cards)}" for group in unclaimed
    ]
    yield RuleResult(
        not faults,
        "; ".join(faults) or f"{counted(deck.count, 'card')} by {path}, " + ", ".join(fine),
    )


def _falls_under(value: Any, label: str) -> bool:
    if (span := whole_range(label)) and isinstance(value, int | float):
        return span[0] <= value <= span[-1]
    return show(value) == label or match_key(value) == match_key(evident_scalar(label, False))
