"""What a layout or rule raises as it runs, in a designer's words."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from jinja2 import TemplateError

from cardgen._core.findings import Problem
from cardgen._core.values import field_key
from cardgen._core.wording import Worded, excerpt, listed, nearest, suggest
from cardgen._model.game import Card
from cardgen._sandbox.filters import FILTERS, TESTS
from cardgen._sandbox.lookup import UnknownKey, UnknownName
from cardgen._sandbox.misuse import filter_usage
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
_FUNCTIONS_ELSEWHERE = ("abs", "float", "int", "len", "max", "min", "random", "round", "sum")
_NAME_HINTS = {
    "players": Worded(
        "Say how many can play in game.yaml, as in players: 2-4.",
        "Say how many can play under Check, in Settings.",
    ),
    "card": "To check every card, add each: and the name of a deck.",
}
_FILTER_HINTS = {
    **dict.fromkeys(
        [("filter", "random"), ("filter", "shuffle")],
        "Only a layout can draw at random. Move this there.",
    ),
    **dict.fromkeys([("test", "empty"), ("test", "blank")], "Write: is not filled."),
}


def explain(
    error: BaseException, scope: Mapping[str, Any], filters: Iterable[str] = FILTERS
) -> Problem:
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
    return _wrong_kind(error, filters)


def _wrong_kind(error: BaseException, filters: Iterable[str]) -> Problem:
    if unknown := unknown_filter(str(error), filters):
        return Problem("bad-expression", *unknown)
    for pattern, message, hint in _FAULTS:
        if re.search(pattern, str(error)):
            return Problem("bad-expression", message, hint)
    hint = "Check the values given to each filter, function and macro here."
    return Problem("bad-expression", "this cannot be worked out from these values", hint)


def unknown_filter(reason: str, filters: Iterable[str] = FILTERS) -> tuple[str, str] | None:
    """A message and a hint, if that is Jinja's complaint. It may be about a test too."""
    if not (match := re.match(r"No (filter|test) named (?:'(.*?)'(?: found)?\.)?", reason)):
        return None
    kind, name = match.groups()
    if not name:
        return f"there is no {kind} of that name", f"Write the {kind}'s name in quotes."
    known = [each for each in (filters if kind == "filter" else TESTS) if each.isalpha()]
    hint = _FILTER_HINTS.get((kind, name)) or suggest(name, known)
    return f"there is no {kind} called {excerpt(name)}", hint


def unknown_name(name: str, scope: Mapping[str, Any]) -> Problem:
    return Problem("unknown-name", f"'{name}' means nothing here", _name_hint(name, scope))


def _name_hint(name: str, scope: Mapping[str, Any]) -> str:
    fields = card.deck_fields if isinstance(card := scope.get("card"), Card) else {}
    params = scope.get("params", ())
    if field_key(name) in fields:
        return f"Write card.{name}."
    if name in params:
        return f"Write params.{name}."
    if hint := filter_usage(name) if name in _FUNCTIONS_ELSEWHERE else _NAME_HINTS.get(name):
        return hint
    for deck in map(str, scope.get("decks", ())):
        if name in deck.split("-") and (word := deck.replace("-", "_")) in scope:
            return f"For the deck '{deck}', write {word}."
    own = [each for each in scope if each not in ("dict", "namespace", "range")]
    spellings = {key: f"params.{key}" for key in params} | {key: f"card.{key}" for key in fields}
    if meant := nearest(name, [*spellings, *scope]):
        hint = f"Did you mean '{meant if meant in scope else spellings[meant]}'?"
    elif fields:
        hint = f"For a field, start with card, as in card.{next(iter(fields))}."
        hint += f" The names here are {listed(own, 20)}."
    else:
        hint = suggest(name, own)
    return f"{hint} If it is text, put it in quotes: '{name}'."
