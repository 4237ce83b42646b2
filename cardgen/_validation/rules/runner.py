"""Reads each rule, and tries it at every player count."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardgen._core.findings import SEVERITIES, Findings, Problem, Severity
from cardgen._core.source import Location, Node
from cardgen._core.wording import Worded, excerpt, listed, nearest
from cardgen._data.section import Section, items
from cardgen._model.game import Game
from cardgen._sandbox.absent_values import misspelt_values
from cardgen._sandbox.expressions import matching, scope_of
from cardgen._validation.rules import balance, chances, checks, counts, references
from cardgen._validation.rules.rule import AT, BOUND_KEYS, Judge, Rule, RuleResult, Unchecked


class Form(NamedTuple):
    read: Callable[[Rule], Judge]
    keys: tuple[str, ...]


COMMON_KEYS = ("name", "id", "severity", "when")
FORMS = {
    "each": Form(checks.each_card, ("where", "check")),
    "count": Form(counts.count, ("where", *BOUND_KEYS)),
    "deal": Form(counts.deal, ("where", "each-player", "plus")),
    "spread": Form(counts.spread, ("where", "by", "counts", *BOUND_KEYS)),
    "grid": Form(counts.spread, ("where", "by", *BOUND_KEYS)),
    "refer": Form(references.refer, ("where", "to", "all-used")),
    "odds": Form(chances.odds, ("where", "draw", "hands", "has", "min", "max")),
    "balanced": Form(balance.balanced, ()),
    "check": Form(checks.whole_game, ()),
}


@dataclass(frozen=True)
class Verdict:
    """One line of `validate --rules`."""

    name: str
    passed: bool
    figures: str


def check_rules(
    game: Game, findings: Findings, tables: Mapping[int, Game] | None = None
) -> list[Verdict]:
    """`tables` has the game at the player counts where its cards differ."""
    verdicts = []
    for node in items(game.settings.get("rules")):
        try:
            rule = _read(game, node, findings)
            variants = {n: _read(table, node, Findings()) for n, table in (tables or {}).items()}
            verdicts.append(_check_rule(rule, variants, node.location))
        except Problem as problem:
            findings.report(problem, node.location, getattr(problem, "card", None))
        except Unchecked:
            continue
    return verdicts


def _read(game: Game, node: Node, findings: Findings) -> Rule:
    given = (
        [key for key, value in node.value.items() if not value.is_empty]
        if isinstance(node.value, dict)
        else []
    )
    form = next((form for form in FORMS if form in given), None)
    if form is None:
        for key in given:
            if key not in COMMON_KEYS and (match := nearest(key, FORMS, 0.7)):
                raise Problem(
                    "unknown-key", f"'{key}' is not a kind of rule", f"Did you mean '{match}'?"
                )
        hint = f"Start each rule with a dash, and give it one of: {listed(FORMS, 20)}."
        raise Problem("missing-key", "this rule checks nothing", hint)
    before = len(findings)
    section = Section(node, f"a '{form}' rule", (*COMMON_KEYS, form, *FORMS[form].keys), findings)
    if len(findings) > before:
        raise Unchecked  # With a key misspelt, it would check something else than was meant.
    return Rule(game, section, form, scope_of(game))


def _check_rule(rule: Rule, variants: Mapping[int, Rule], location: Location) -> Verdict:
    section = rule.section
    name = section.text("name") or f"{rule.form}: {section.text(rule.form)}"
    chosen = section.choice("severity", SEVERITIES)
    severity = next((each for each in SEVERITIES if each == chosen), None)
    judge, when = FORMS[rule.form].read(rule), rule.expression("when")
    if rule.deck is not None and not rule.uses_players:
        decks = (variant.game.decks[rule.deck.name] for variant in variants.values())
        own = rule.game.decks[rule.deck.name]
        variants = variants if any(deck is not own for deck in decks) else {}
    varies = rule.uses_players or variants
    player_counts: list[int | None] = list(rule.game.players) if varies else [None]
    last: RuleResult | None = None
    emptiness: set[str | None] = set()
    failures: dict[object, dict[int | None, RuleResult]] = {}
    for players in player_counts:
        variant = variants.get(players or 0)
        scope = scope_of((variant or rule).game, players)
        if when and not when.holds(scope):
            continue
        for outcome in (FORMS[rule.form].read(variant) if variant else judge)(scope):
            last = _at(outcome, players)
            emptiness.add(outcome.emptiness)
            if not outcome.passed:
                card = outcome.card and (outcome.card.deck, outcome.card.id)
                same_fault = (card, outcome.code, outcome.hint and outcome.text)
                failures.setdefault(same_fault, {})[players] = outcome
    reported = [_worst(by_players, player_counts[-1]) for by_players in failures.values()]
    for outcome in reported:
        _report(rule, name, severity, outcome, location)
    vacuous = [] if reported else list(_vacuous(rule, variants, emptiness))
    _report_doubts(rule, name, vacuous, location)
    shown = reported[0] if reported else last
    return Verdict(name, not reported, shown.text if shown else "does not apply")


def _vacuous(
    rule: Rule, variants: Mapping[int, Rule], emptiness: set[str | None]
) -> Iterator[Problem]:
    """Why a rule that holds has had nothing to judge, at any player count."""
    tried = [pair for each in (rule, *variants.values()) for pair in each.matched.items()]
    matched = {where.location for where, has_cards in tried if has_cards}
    for where, deck in rule.expressions.items():
        if deck is None or where.location in matched:
            continue
        if any(where.location == each.location for each, _ in tried):
            shelved = [card for card in rule.game.shelved if card.deck == deck.name]
            if not matching(deck.with_cards(shelved), where, rule.scope):
                message = f"no card of '{deck.name}' matches {excerpt(where.source, 60)}"
                hint = "Correct the condition, or remove the rule until there is such a card."
                yield Problem("empty-rule", message, hint, where.location)
            return
    if None not in emptiness and not rule.game.shelved:
        hint = "Name the field that holds them, or remove the rule."
        yield from (Problem("empty-rule", reason, hint) for reason in emptiness if reason)


def _report_doubts(rule: Rule, name: str, vacuous: list[Problem], location: Location) -> None:
    findings = rule.section.findings
    doubts: list[Problem] = []
    for expression, deck in rule.expressions.items():
        expression.report(findings)
        doubts += misspelt_values(expression, deck, rule.scope)
    for problem in vacuous:
        # A misspelt value is its cause, and gives the better advice.
        causes = [each for each in doubts if each.location == problem.location]
        doubts = [each for each in doubts if each not in causes] + [problem]
        problem.message = f"it checks nothing, as {problem.message}"
        problem.hint = causes[0].hint if causes else problem.hint
    for problem in doubts:
        findings.add(
            problem.code,
            f"{name}: {problem.message}",
            problem.location or location,
            problem.hint,
            deck=None if rule.deck is None else rule.deck.name,
            rule=rule.section.text("id"),
        )


def _at(outcome: RuleResult, players: int | None) -> RuleResult:
    where = f" at {players} player{'s' * (players != 1)}" if players else ""
    outcome.text = outcome.text.replace(AT, where)
    return outcome


def _worst(by_players: dict[int | None, RuleResult], fullest: int | None) -> RuleResult:
    """The failure at the end of the range, with the other counts that fail."""
    players = fullest if fullest in by_players else next(iter(by_players))
    outcome = by_players.pop(players)
    if by_players:
        outcome.text += f"; it also fails at {listed(by_players)}"
    return outcome


def _report(
    rule: Rule, name: str, severity: Severity | None, outcome: RuleResult, location: Location
) -> None:
    section = rule.section
    hint = (
        Worded(f"Change the card, or the rule at {location}.", "Change the card, or the rule.")
        if outcome.card
        else "Change the cards, or the rule."
    )
    section.findings.add(
        outcome.code,
        f"{name}: {outcome.text}",
        outcome.location or location,
        outcome.hint or hint,
        card=outcome.card,
        deck=None if rule.deck is None else rule.deck.name,
        severity=severity if outcome.code == "rule-failed" else None,
        rule=section.text("id"),
    )
