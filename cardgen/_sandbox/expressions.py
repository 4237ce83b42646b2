"""The language of rules, filters, odds and computed fields: Jinja's expressions."""

import copy
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import Any

from jinja2 import TemplateSyntaxError, Undefined, nodes
from jinja2.parser import Parser

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location
from cardgen._core.values import Record, field_key
from cardgen._core.wording import excerpt
from cardgen._model.game import Card, Deck, Game
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.doubts import DOUBTS, TruthCheck
from cardgen._sandbox.environment import Sandbox
from cardgen._sandbox.failures import FAILURES, explain
from cardgen._sandbox.guards import as_test


@cache
def _environment() -> Sandbox:
    return Sandbox()


class Expression:
    def __init__(self, source: str, location: Location | None = None) -> None:
        self.source = source.strip()
        self.location = location
        self._parts: dict[int, Any] = {}
        self._truths = TruthCheck()
        self.warnings: list[tuple[Problem, Card | None]] = []
        """What it has been doubtful about so far, and on which card."""
        try:
            self.tree = _as_written(self.source)
            self._run = _compiled(self.source)
        except (TemplateSyntaxError, RecursionError, SyntaxError, ValueError) as error:
            from cardgen._sandbox.syntax_errors import why_unreadable

            reason, hint = why_unreadable(self.source, error)
            message = f"{excerpt(source, 60)} cannot be read: {reason}"
            raise Problem("bad-expression", message, hint, location) from None
        self.names = {name.name for name in find_all(self.tree, nodes.Name)}

    def __call__(self, scope: Mapping[str, Any], **more: Any) -> Any:
        return self._watched(self._run, {**scope, **more})

    def holds(self, scope: Mapping[str, Any], **more: Any) -> bool:
        """Its value as a condition."""
        return bool(self._watched(self._run_as_test, {**scope, **more}))

    def report(self, findings: Findings) -> None:
        """Hands over its warnings."""
        for problem, card in self.warnings:
            findings.report(problem, self.location, card)
        self.warnings.clear()

    def part(self, node: nodes.Expr, scope: Mapping[str, Any]) -> Any:
        """The value of one piece of `tree`, for showing why a check failed."""
        if id(node) not in self._parts:
            environment = _environment()
            self._parts[id(node)] = _compile(copy.deepcopy(node, {id(environment): environment}))
        return self._evaluate(self._parts[id(node)], dict(scope))

    @cached_property
    def card_fields(self) -> list[str]:
        """The fields read as card.x or card['x'], whether or not evaluation reaches them."""
        steps = find_all(self.tree, (nodes.Getattr, nodes.Getitem))
        names = (step_name(step) for step in steps if getattr(step.node, "name", "") == "card")
        return list(dict.fromkeys(field_key(str(name)) for name in names if name is not None))

    @cached_property
    def _run_as_test(self) -> Any:
        return _compile(as_test(_parse(self.source)))

    def _watched(self, run: Any, scope: dict[str, Any]) -> Any:
        result = self._evaluate(run, scope)
        if DOUBTS.raised:
            # In a rulebook, `card` is the function that finds one.
            card = found if isinstance(found := scope.get("card"), Card) else None
            deck = scope.get("decks", {}).get(card.deck) if card else None
            for problem in self._truths.warnings(card, deck):
                if card and problem.code == "taken-as-zero":
                    place = card.source_of(problem.culprit, self.card_fields)
                    self.warnings.append((problem.at(place), card))
                elif (problem, None) not in self.warnings[-1:]:
                    self.warnings.append((problem, None))
        return result

    def _evaluate(self, run: Any, scope: dict[str, Any]) -> Any:
        BUDGET.reset()
        DOUBTS.raised.clear()
        try:
            context = run.new_context({**_environment().globals, **scope}, shared=True)
            for _ in run.root_render_func(context):
                pass
            result = context.vars["result"]
            if isinstance(result, Undefined):
                result = str(result)  # `x if false` is empty; something missing explains itself.
        except FAILURES as error:
            problem = explain(error, scope)
            problem.location = problem.location or self.location
            raise problem from None
        if callable(result):
            message = f"{excerpt(self.source, 60)} is unfinished"
            hint = "Add what it applies to, as in .sum('price')."
            raise Problem("bad-expression", message, hint, self.location)
        return result


def scope_of(game: Game, players: int | None = None) -> dict[str, Any]:
    """The names that every expression sees. `players` defaults to the fullest table."""
    scope: dict[str, Any] = {name.replace("-", "_"): deck for name, deck in game.decks.items()}
    scope.update(game=game, params=game.params, decks=Record(game.decks))
    if players or game.players:
        scope["players"] = players or game.players[-1]
    return scope


def matching(
    deck: Deck, test: Expression, scope: Mapping[str, Any], fields: Mapping[str, str] | None = None
) -> Deck:
    """The cards of `deck` that pass `test`. Any of `fields` that the deck lacks is empty."""
    for key in () if fields else test.card_fields:
        deck.key(key)
    kept = []
    for card in deck:
        try:
            if test.holds(scope, card=replace(card, deck_fields=fields) if fields else card):
                kept.append(card)
        except Problem as problem:
            problem.message += f" (for the card {card.id})"
            raise
    return deck.with_cards(kept)


def step_name(node: nodes.Getattr | nodes.Getitem) -> Any:
    """'price' for x.price or x['price']; None if the name has to be worked out."""
    if isinstance(node, nodes.Getattr):
        return node.attr
    return node.arg.value if isinstance(node.arg, nodes.Const) else None


def find_all(tree: nodes.Node, kinds: Any) -> Iterable[Any]:
    """Like Jinja's find_all, but the root counts too."""
    return nodes.Output([tree]).find_all(kinds)


def _parse(source: str) -> nodes.Expr:
    parser = Parser(_environment(), source, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        raise TemplateSyntaxError(f"unexpected '{parser.stream.current.value}'", 1)
    return tree


_as_written = lru_cache(maxsize=1024)(_parse)
"""Only to be read: compiling changes a tree."""


@lru_cache(maxsize=1024)
def _compiled(source: str) -> Any:
    """A build runs the rulebook's expressions for each paper."""
    return _compile(_parse(source))


def _compile(tree: nodes.Expr) -> Any:
    body = [nodes.Assign(nodes.Name("result", "store"), tree, lineno=1)]
    environment = _environment()
    return environment.from_string(environment.guarded(nodes.Template(body, lineno=1)))
