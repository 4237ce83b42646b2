"""The language of rules, filters, odds and computed fields: Jinja's expressions."""

import copy
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError, Undefined, nodes
from jinja2.parser import Parser

from cardgen._core.budget import BUDGET
from cardgen._core.filters import FILTERS, TESTS
from cardgen._core.findings import Problem
from cardgen._core.lookup import UnknownKey, UnknownName
from cardgen._core.model import Card, Deck, Game
from cardgen._core.sandbox import Sandbox
from cardgen._core.source import Location
from cardgen._core.table_names import name_of_table
from cardgen._core.values import Record, field_key
from cardgen._core.wording import excerpt, suggest

FAILURES = (
    *(Problem, TemplateError, ArithmeticError, LookupError, TypeError, ValueError),
    *(AttributeError, RecursionError),
)
"""What a user's template or expression can raise."""
_TEXT_AS_NUMBER = re.compile("'(Text|Translated|str)'|not (Text|Translated|str)")
_NOT_A_LIST = re.compile(r"not (iterable|reversible)|must be iterable|has no len\(")
_NOT_A_TABLE = re.compile("no attribute 'items'|pairs from a mapping")


@cache
def _environment() -> Sandbox:
    return Sandbox()


class Expression:
    def __init__(self, source: str, location: Location | None = None) -> None:
        self.source = source.strip()
        self.location = location
        self._parts: dict[int, Any] = {}
        try:
            self.tree = _parse(self.source)
            self._run = _compile(_parse(self.source))
        except (TemplateSyntaxError, RecursionError, SyntaxError, ValueError) as error:
            reason = getattr(error, "message", None) or "it is too long or too deeply nested"
            message = f"{excerpt(source, 60)} cannot be read: {reason}"
            raise Problem("bad-expression", message, _advice(source, reason), location) from None
        self.names = {name.name for name in find_all(self.tree, nodes.Name)}

    def __call__(self, scope: Mapping[str, Any], **more: Any) -> Any:
        return self._evaluate(self._run, {**scope, **more})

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

    def _evaluate(self, run: Any, scope: dict[str, Any]) -> Any:
        BUDGET.reset()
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


def explain(error: BaseException, scope: Mapping[str, Any]) -> Problem:
    """Put one of FAILURES into a designer's words."""
    if isinstance(error, UnknownName):
        return unknown_name(error.name, scope)
    if isinstance(error, UnknownKey) and (name := name_of_table(error.table, scope)):
        error.name_table(name)
    if isinstance(error, Problem):
        return error
    if isinstance(error, ZeroDivisionError):
        return Problem("bad-expression", "this divides by zero", "Test the divisor first.")
    if isinstance(error, OverflowError):
        return Problem("over-limit", "a number or range is too large", "Check the arithmetic.")
    if isinstance(error, RecursionError):
        message = "a macro or layout calls itself without end"
        return Problem("over-limit", message, "Give the recursion a stopping point.")
    return _wrong_kind(error)


def _wrong_kind(error: BaseException) -> Problem:
    if _NOT_A_TABLE.search(str(error)):
        hint = "Give it something with keys and values, such as params."
        return Problem("bad-expression", "this needs a table, and is given something else", hint)
    if _NOT_A_LIST.search(str(error)):
        hint = "Give it a list. To treat a number as text, put | string after it."
        return Problem("bad-expression", "a single value is used as a list", hint)
    if isinstance(error, TypeError) and _TEXT_AS_NUMBER.search(str(error)):
        hint = "Fill in a number, or test it first with 'is number'."
        return Problem("not-a-number", "text or an empty value is used as a number", hint)
    hint = "Check the values given to each filter, function and macro here."
    return Problem("bad-expression", f"this cannot be worked out: {error}", hint)


def unknown_name(name: str, scope: Mapping[str, Any]) -> Problem:
    card = scope.get("card")
    if isinstance(card, Card) and field_key(name) in card.deck_fields:
        hint = f"Write card.{name}."
    elif name in scope.get("params", ()):
        hint = f"Write params.{name}."
    elif name == "players":
        hint = "Say how many can play in game.yaml, as in players: 2-4."
    elif name == "card":
        hint = "To check every card, add each: and the name of a deck."
    else:
        hint = suggest(name, scope) + f" If it is text, put it in quotes: '{name}'."
    return Problem("unknown-name", f"'{name}' means nothing here", hint)


def matching(
    deck: Deck, test: Expression, scope: Mapping[str, Any], fields: Mapping[str, str] | None = None
) -> Deck:
    """The cards of `deck` that pass `test`. Any of `fields` that the deck lacks is empty."""
    for key in () if fields else test.card_fields:
        deck.key(key)
    kept = []
    for card in deck:
        try:
            if test(scope, card=replace(card, deck_fields=fields) if fields else card):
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


def filter_advice(reason: str, filters: Iterable[str] = FILTERS) -> str | None:
    if match := re.match(r"No (filter|test) named '(.*)'", reason):
        known = filters if match[1] == "filter" else TESTS
        return suggest(match[2], [name for name in known if name.isidentifier()])
    return None


def _parse(source: str) -> nodes.Expr:
    parser = Parser(_environment(), source, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        raise TemplateSyntaxError(f"unexpected '{parser.stream.current.value}'", 1)
    return tree


def _compile(tree: nodes.Expr) -> Any:
    body = [nodes.Assign(nodes.Name("result", "store"), tree, lineno=1)]
    environment = _environment()
    return environment.from_string(environment.guarded(nodes.Template(body, lineno=1)))


def _advice(source: str, reason: str) -> str:
    if "{{" in source:
        return "Leave out the {{ }}: this is already an expression."
    if re.search(r"(?<![=!<>])=(?!=)", source) and "'='" in reason:
        return "To compare, write == with two signs."
    if re.search(r"&&|\|\||!(?!=)", source):
        return "Write the words and, or, not."
    return filter_advice(reason) or "Write it like this: card.price >= 3 and card.kind == 'tool'."
