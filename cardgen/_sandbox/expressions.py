"""The language of rules, filters, odds and computed fields: Jinja's expressions."""

import copy
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError, Undefined, nodes
from jinja2.parser import Parser

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location
from cardgen._core.values import Record, field_key
from cardgen._core.wording import Worded, excerpt, suggest
from cardgen._model.game import Card, Deck, Game
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.doubts import DOUBTS, TruthCheck
from cardgen._sandbox.environment import Sandbox, as_test
from cardgen._sandbox.filters import FILTERS, TESTS
from cardgen._sandbox.lookup import UnknownKey, UnknownName
from cardgen._sandbox.table_names import name_of_table

FAILURES = (
    *(Problem, TemplateError, ArithmeticError, LookupError, TypeError, ValueError),
    *(AttributeError, RecursionError, AssertionError),
)
"""What a user's template or expression can raise."""
# What fails outside any filter or call, by the words of its error.
_FAULTS = (
    (
        "'in <string>'|argument of type",
        "'in' looks for text in text, or for any value in a list",
        "Put a list after it, as in card.cost in [1, 2], or | string after a number.",
    ),
    (
        "not supported between",
        "only numbers can be compared with < or >",
        "To compare the size of a list, put | length after it.",
    ),
    (
        "to unpack|cannot unpack",
        "the names before 'in' or = are not as many as the values",
        "Give one name for each value. For a table, write: for key, value in table | items.",
    ),
    (
        "not iterable|has no len",
        "a single value is used as a list",
        "Give it a list. To repeat something, write range(3). For text, put | string after it.",
    ),
    ("unhashable", "a list or table is used as a key", "Use text or a number as the key."),
    ("after [*]", "what follows * must be a list, and ** a table", "Write out the values instead."),
    (
        "keywords must be strings",
        "the keys of a table after ** must be text",
        "Put them in quotes.",
    ),
    (
        "keyword argument repeated|multiple values",
        "a value is given twice by its name",
        "Remove one of them.",
    ),
    (
        "inline if-expression",
        "an 'if' without an 'else' gives nothing here",
        "Add an else, as in: 1 if card.cost else 0.",
    ),
    (
        "non-namespace",
        "only a namespace can have its values changed",
        "Start with {% set totals = namespace(count=0) %}, then set totals.count.",
    ),
    ("extended multiple", "this layout extends two others", "Keep one {% extends %}."),
    ("Required block", "a required block is not filled", "Fill it with {% block %}."),
    (r"LoopContext.__call__", "'loop' takes one list in its brackets", "Write loop(item.parts)."),
    (r"BlockReference.__call__", "a block takes nothing in its brackets", "Leave them empty."),
    ("'recursive' marker", "this loop calls itself", "Add the word recursive to its {% for %}."),
)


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
            reason = plain_reason(getattr(error, "message", None) or "")
            is_repeated = "keyword argument" in str(error)
            reason = reason or (
                "a name is given twice" if is_repeated else "it is too long or too deeply nested"
            )
            message = f"{excerpt(source, 60)} cannot be read: {reason}"
            raise Problem("bad-expression", message, _advice(source, reason), location) from None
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
    if unknown := re.match(r"No (filter|test) named (?:'(.*?)'\.)?", str(error)):
        called = f"called {excerpt(unknown[2])}" if unknown[2] else "of that name"
        hint = filter_advice(unknown[0]) or f"Write the {unknown[1]}'s name in quotes."
        return Problem("bad-expression", f"there is no {unknown[1]} {called}", hint)
    for pattern, message, hint in _FAULTS:
        if re.search(pattern, str(error)):
            return Problem("bad-expression", message, hint)
    hint = "Check the values given to each filter, function and macro here."
    return Problem("bad-expression", "this cannot be worked out from these values", hint)


def plain_reason(reason: str) -> str:
    """Why Jinja cannot read something, without its own terms."""
    for term, plain in (
        ("'end of print statement'", "'}}'"),
        ("end of print statement", "}}"),
        ("end of statement block", "%}"),
        ("end of template", "the end"),
        ("'integer'", "a number"),
        ("'string'", "text in quotes"),
        ("expected token 'name'", "expected a name"),
        ("expected token", "expected"),
        ("unexpected char", "unexpected"),
        ("invalid syntax for function call expression", "values with a name must come last"),
        ("non-default argument follows default argument", "values with a default must come last"),
    ):
        reason = reason.replace(term, plain)
    return reason


def unknown_name(name: str, scope: Mapping[str, Any]) -> Problem:
    card = scope.get("card")
    if isinstance(card, Card) and field_key(name) in card.deck_fields:
        hint = f"Write card.{name}."
    elif name in scope.get("params", ()):
        hint = f"Write params.{name}."
    elif name == "players":
        hint = Worded(
            "Say how many can play in game.yaml, as in players: 2-4.",
            "Say how many can play under Check, in Settings.",
        )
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


def filter_advice(reason: str, filters: Iterable[str] = FILTERS) -> str | None:
    if match := re.match(r"No (filter|test) named '(.*)'", reason):
        known = filters if match[1] == "filter" else TESTS
        if match[1] == "filter" and match[2] in ("random", "shuffle"):
            return "Only a layout can draw at random. Move this there."
        return suggest(match[2], [name for name in known if name.isidentifier() and name[0] != "_"])
    return None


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


def _advice(source: str, reason: str) -> str:
    if "{{" in source:
        return "Leave out the {{ }}: this is already an expression."
    if re.search(r"(?<![=!<>])=(?!=)", source) and "'='" in reason:
        return "To compare, write == with two signs."
    if re.search(r"&&|\|\||!(?!=)", source):
        return "Write the words and, or, not."
    return filter_advice(reason) or "Write it like this: card.price >= 3 and card.kind == 'tool'."
