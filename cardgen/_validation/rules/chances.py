"""`odds:`: a bound on the chance of a hand, or of a whole deal."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cardgen._analysis.conditions import Condition, SumCondition, amounts_of
from cardgen._analysis.odds import Chance, chance, percent
from cardgen._core.findings import Problem
from cardgen._core.source import Node
from cardgen._core.wording import excerpt
from cardgen._data.section import Section, items, scalar
from cardgen._model.game import Deck
from cardgen._sandbox.expressions import Expression
from cardgen._validation.rules.rule import (
    AT,
    Judge,
    Rule,
    RuleResult,
    Scope,
    Unchecked,
    amount,
    whole_amount,
)

CONDITION_KEYS = ("at-least", "at-most", "where", "sum")


class _Wanted(NamedTuple):
    where: Expression
    least: Expression | None
    most: Expression | None

    def within(self, rule: Rule, deck: Deck, scope: Scope) -> Condition:
        least = whole_amount(self.least, scope) if self.least else 0
        most = whole_amount(self.most, scope) if self.most else None
        return Condition(frozenset(rule.pick(deck, self.where, scope)), least, most)


class _WantedSum(NamedTuple):
    key: str
    where: Expression | None
    least: Expression | None
    most: Expression | None

    def within(self, rule: Rule, deck: Deck, scope: Scope) -> SumCondition:
        counted = rule.pick(deck, self.where, scope) if self.where else deck
        least, most = (amount(end, scope) if end else None for end in (self.least, self.most))
        return SumCondition(amounts_of(counted.cards, self.key), least, most)


def odds(rule: Rule) -> Judge:
    subject, draw, hands = rule.subject(), rule.needed("draw", "5"), rule.expression("hands")
    entries = items(rule.section.require("has", "{at-least: 1, where: card.kind == 'tool'}"))
    wanted = [_read_condition(rule, node, subject.whole) for node in entries]
    least, most = rule.section.parse("min", _share), rule.section.parse("max", _share)
    if "min" not in rule.section and "max" not in rule.section:
        raise Problem("missing-key", "this rule sets no chance", "Add min: 95% or max: 5%.")
    if not wanted or (least is None and most is None):
        raise Unchecked

    def judge(scope: Scope) -> Iterator[RuleResult]:
        deck = subject(scope)
        conditions = [each.within(rule, deck, scope) for each in wanted]
        count = whole_amount(hands, scope, 1) if hands else 1
        try:
            found = chance(deck, whole_amount(draw, scope), conditions, count)
        except Problem as problem:
            if problem.code != "rule-failed":
                raise
            yield RuleResult(False, problem.message + AT)
        else:
            yield _verdict(found, least, most)

    return judge


def _read_condition(rule: Rule, node: Node, deck: Deck) -> _Wanted | _WantedSum:
    section = Section(node, "a condition", CONDITION_KEYS, rule.section.findings)
    least, most = (rule.expression(key, section=section) for key in CONDITION_KEYS[:2])
    if not (least or most):
        hint = "Add at-least or at-most."
        raise Problem("missing-key", "this condition sets no number", hint, node.location)
    if not (field := section.get("sum")):
        return _Wanted(rule.needed("where", "card.kind == 'tool'", deck, section), least, most)
    try:
        key = deck.key(scalar(field, "'sum'"))
    except Problem as problem:
        raise problem.at(field.location) from None
    return _WantedSum(key, rule.expression("where", deck, section), least, most)


def _share(text: str) -> Fraction:
    match = re.fullmatch(r"(\d{0,9}\.?\d{1,9}|\d{1,9}/[1-9]\d{0,9})\s*(%?)", text.strip())
    share = Fraction(match[1]) / (100 if match[2] else 1) if match else None
    if share is None or share > 1:
        raise Problem("bad-setting", f"{excerpt(text)} is not a chance", "Write 5%, 0.05 or 1/20.")
    return share


def _verdict(found: Chance, least: Fraction | None, most: Fraction | None) -> RuleResult:
    demands = [f"needs at least {percent(float(least))}"] if least is not None else []
    demands += [f"allows at most {percent(float(most))}"] if most is not None else []
    text = f"{' and '.join(demands)}{AT}, has {found}"
    value = Fraction(found.probability) if found.fraction is None else found.fraction
    if any(bound is not None and abs(value - bound) < found.error for bound in (least, most)):
        hint = "Use fewer or simpler conditions, so that the chance can be counted exactly."
        return RuleResult(False, f"{text}: too close to call", code="odds-uncertain", hint=hint)
    return RuleResult((least is None or value >= least) and (most is None or value <= most), text)
