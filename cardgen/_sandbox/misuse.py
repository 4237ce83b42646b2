"""Why a filter, test, method or macro failed on what it was given, in a designer's words."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from jinja2 import Undefined
from jinja2.exceptions import FilterArgumentError
from jinja2.runtime import LoopContext, Macro

from cardgen._core.findings import Problem
from cardgen._core.values import Bool, is_number, show
from cardgen._core.wording import counted, excerpt, listed, suggest
from cardgen._model.game import Card, Deck, Game
from cardgen._sandbox.text_filters import text_of

MISUSES = (TypeError, ValueError, LookupError, AttributeError, AssertionError, FilterArgumentError)
"""What a function raises when it is given the wrong things."""
_TEXT_AS_NUMBER = re.compile(
    "(?:'|not )(?:Text|Formatted|Translated|Styled|Reworked|Markup|str)\\b"
)

_KINDS: dict[str, tuple[str, Callable[[object], bool]]] = {
    "text": ("text", lambda value: isinstance(value, str)),
    "number": ("a number", is_number),
    "whole": ("a whole number", lambda value: isinstance(value, int)),
    "field": ("a field's name in quotes", lambda value: isinstance(value, str | int)),
    "list": ("a list", lambda value: isinstance(value, Iterable)),
    "table": ("a table", lambda value: isinstance(value, Mapping)),
}


class _Usage(NamedTuple):
    example: str
    takes: str = ""
    """Each value as name:kind. Those after a | may be left out, and ... stands for any more."""
    on: str = ""
    """The kind of value that a filter or test applies to."""


_SORTING = "| case_sensitive attribute:field"
_FILTERS = {
    "abs": _Usage("card.cost | abs", on="number"),
    "alpha": _Usage("'navy' | alpha(0.5)", "opacity:number"),
    "batch": _Usage("card.tags | batch(3)", "linecount:whole", "list"),
    "default": _Usage("card.cost | default(0)", "| default_value boolean"),
    "dictsort": _Usage("params | dictsort", "| case_sensitive by:text reverse", "table"),
    "float": _Usage("card.cost | float(0)", "| default"),
    "format": _Usage("'%s has %03d' | format(card.name, card.cost)", "| ..."),
    "groupby": _Usage(
        "deck.cards | groupby('cost')", "attribute:field | default case_sensitive", "list"
    ),
    "int": _Usage("card.cost | int(0)", "| default base:whole"),
    "items": _Usage("params | items", on="table"),
    "join": _Usage("card.tags | join(', ')", "| d attribute:field", "list"),
    "map": _Usage("deck.cards | map(attribute='name')", "| ...", "list"),
    "mix": _Usage("'navy' | mix('gold', 0.5)", "other | share:number"),
    "replace": _Usage("card.name | replace('old', 'new')", "old new | count:whole"),
    "round": _Usage("card.cost | round(1)", "| precision:number method:text", "number"),
    "sort": _Usage("card.tags | sort", "| reverse case_sensitive attribute:field", "list"),
    "split": _Usage("card.name | split('/')", "| at:text most:whole"),
    "sum": _Usage("deck.cards | sum(attribute='cost')", "| attribute:field", "list"),
    "translate": _Usage("card.name | translate(required=false)", "| required"),
    "trim": _Usage("card.name | trim", "| chars:text"),
    "truncate": _Usage(
        "card.name | truncate(20)", "| length:number killwords end:text leeway:number"
    ),
    "unique": _Usage("card.tags | unique", _SORTING, "list"),
    "contrast": _Usage("'navy' | contrast"),
    **{n: _Usage(f"'navy' | {n}(0.3)", "| share:number") for n in ("darken", "lighten")},
    **{n: _Usage(f"range(1, 7) | {n}", "| seed name", "list") for n in ("random", "shuffle")},
    **{n: _Usage(f"30 | {n}", on="number") for n in ("cos", "sin")},
    **{n: _Usage(f"[card.cost, 3] | {n}", _SORTING, "list") for n in ("max", "min")},
    **{
        n: _Usage(f"card.tags | {n}", on="list")
        for n in ("count", "first", "last", "length", "list", "reverse")
    },
    **{
        n: _Usage(f"[1, 2] | {n}('gt', 1)", "| test:text ...", "list") for n in ("reject", "select")
    },
    **{
        n: _Usage(f"deck.cards | {n}('cost', 'gt', 1)", "field:field | test:text ...", "list")
        for n in ("rejectattr", "selectattr")
    },
}
_FILTERS["d"] = _FILTERS["default"]
_SIGNS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_TESTS = {
    "divisibleby": _Usage("card.cost is divisibleby 2", "num:number", "number"),
    "in": _Usage("card.cost is in [1, 2]", "seq:list"),
    **{n: _Usage(f"card.cost is {n} 2", "other") for n in ("eq", "equalto", "ne", "sameas")},
    **{
        n: _Usage(f"card.cost is {n} 2", "other:number", "number")
        for n in ("lt", "le", "gt", "ge", "lessthan", "greaterthan")
    },
}
_SEARCH = "text:text | start:whole end:whole"
_CALLS: dict[type, dict[str, _Usage]] = {
    str: {
        "split": _Usage("card.name.split(',')", "| sep:text maxsplit:whole"),
        "splitlines": _Usage("card.name.splitlines()", "| keepends:whole"),
        **{n: _Usage(f"card.name.{n}()", "| chars:text") for n in ("strip", "lstrip", "rstrip")},
        **{
            n: _Usage(f"card.name.{n}('a')", _SEARCH)
            for n in ("startswith", "endswith", "count", "find")
        },
        **{
            n: _Usage(f"card.name.{n}()")
            for n in ("lower", "upper", "title", "capitalize", "isdigit")
        },
    },
    Deck: {
        "where": _Usage("deck.where(cost=2)", "| =..."),
        **{n: _Usage(f"deck.{n}('cost')", "name:field") for n in ("sum", "mean", "values")},
    },
    dict: {
        "get": _Usage("params.get('hand', 5)", "key:field | default"),
        **{n: _Usage(f"params.{n}()") for n in ("items", "keys", "values")},
    },
    Sequence: {
        "count": _Usage("card.tags.count('a')", "item"),
        "index": _Usage("card.tags.index('a')", "item | start:whole end:whole"),
    },
    LoopContext: {
        "cycle": _Usage("loop.cycle('red', 'blue')", "value | *..."),
        "changed": _Usage("loop.changed(card.cost)", "| *..."),
    },
    object: {
        "range": _Usage("range(card.cost)", "end:whole | stop:whole step:whole"),
        "dict": _Usage("dict(fire='red')", "| table:table =..."),
        "namespace": _Usage("namespace(total=0)", "| table:table =..."),
    },
}


class _Call(NamedTuple):
    title: str
    usage: _Usage
    arguments: Sequence[Any]
    named: Mapping[str, Any]

    def problem(self, fault: str, code: str = "bad-expression", advice: str = "") -> Problem:
        hint = f"{advice} Write it like this: {self.usage.example}".strip()
        return Problem(code, f"'{self.title}' {fault}", hint)


def of_filter(
    name: str, arguments: Sequence[Any], named: Mapping[str, Any], error: Exception
) -> Problem:
    usage = _FILTERS.get(name) or _Usage(f"card.name | {name}")
    return _on_a_value(_Call(name, usage, arguments[1:], named), arguments[0], error)


def filter_usage(name: str) -> str | None:
    """For a filter that is written as a function or a method, as other languages have it."""
    usage = _FILTERS.get("length" if name == "len" else name)
    return usage and f"Write it after the value and a bar, like this: {usage.example}"


def of_test(
    name: str, arguments: Sequence[Any], named: Mapping[str, Any], error: Exception
) -> Problem:
    name = _SIGNS.get(name, name)
    usage = _TESTS.get(name) or _Usage(f"card.cost is {name}")
    return _on_a_value(_Call(f"is {name}", usage, arguments[1:], named), arguments[0], error)


def of_call(function: Any, arguments: Sequence[Any], named: Mapping[str, Any]) -> Problem | None:
    """None if the fault lies not in the call but inside the macro or block that it runs."""
    if isinstance(function, Macro):
        return _of_macro(function, arguments, named)
    if not callable(function):
        message = f"{described(function)} is followed by brackets, but is no macro or function"
        return Problem("bad-expression", message, "Leave out the brackets.")
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    name = name.strip("_")
    usages = (
        known[name] for kind, known in _CALLS.items() if isinstance(owner, kind) and name in known
    )
    if (usage := next(usages, None)) is None:
        return None
    call = _Call(name, usage, arguments, named)
    if problem := _wrong_number(call) or _wrong_kinds(call):
        return problem
    if name == "index":
        message = f"{described(arguments[0] if arguments else '')} is not in the list"
        return Problem("bad-expression", message, "Test it first with 'in'.")
    return call.problem(f"cannot work with {_all_described([*arguments, *named.values()])}")


def _of_macro(macro: Macro, arguments: Sequence[Any], named: Mapping[str, Any]) -> Problem | None:
    name = macro.name or "caller"
    takes = ["|", *macro.arguments, *["*..."] * macro.catch_varargs, *["=..."] * macro.catch_kwargs]
    usage = _Usage(f"{name}({', '.join(macro.arguments)})", " ".join(takes))
    if "caller" in named and not (macro.caller or macro.catch_kwargs):
        message = f"'{name}' is used with {{% call %}}, but has no place for what that holds"
        return Problem("bad-expression", message, "Put {{ caller() }} in the macro.")
    given = {key: value for key, value in named.items() if key != "caller"}
    return _wrong_number(_Call(name, usage, arguments, given))


def _on_a_value(call: _Call, value: object, error: Exception) -> Problem:
    if problem := _wrong_number(call) or _wrong_subject(call, value) or _wrong_kinds(call):
        return problem
    if call.title == "format":
        return format_problem(value, call.arguments)
    given = _all_described([value, *call.arguments, *call.named.values()])
    if call.usage.on == "list" and isinstance(error, TypeError):
        if _TEXT_AS_NUMBER.search(str(error)) and re.search("supported", str(error)):
            message = f"in '{call.title}', text or an empty value is used as a number"
            hint = "Fill in a number, or test it first with 'is number'."
            return Problem("not-a-number", message, hint)
        if "not supported between" in str(error):
            advice = "Its items cannot be put in order: name a field with attribute=."
            return call.problem(f"cannot work with {given}", advice=advice)
    return call.problem(f"cannot work with {given}")


def _wrong_subject(call: _Call, value: object) -> Problem | None:
    kind = call.usage.on
    if not kind or _KINDS[kind][1](value):
        return None
    if kind == "table":
        hint = f"Give '{call.title}' something with keys and values, such as params."
        return Problem("bad-expression", "this needs a table, and is given something else", hint)
    if kind == "list":
        hint = f"Give '{call.title}' a list. To treat a number as text, put | string after it."
        return Problem("bad-expression", "a single value is used as a list", hint)
    return needs_a_number(call.title, value)


def _names(usage: _Usage) -> list[str]:
    return [word.partition(":")[0] for word in usage.takes.split() if word[-1] not in "|."]


def _wrong_number(call: _Call) -> Problem | None:
    words, names, count = call.usage.takes.split(), _names(call.usage), len(call.arguments)
    for name in call.named if {"...", "=..."}.isdisjoint(words) else ():
        if name not in names:
            advice = suggest(name, names) if names else ""
            return call.problem(f"takes nothing called {excerpt(name)}", advice=advice)
    if twice := [name for name in names[:count] if name in call.named]:
        return call.problem(f"is given its {twice[0]} twice")
    if count > len(names) and {"...", "*..."}.isdisjoint(words):
        if "=..." in words and not names:
            return call.problem("needs a name and = before each value")
        most = f"at most {counted(len(names), 'value')}" if names else "nothing"
        return call.problem(f"takes {most} in its brackets, but is given {count}")
    least = words.index("|") if "|" in words else len(words)
    if any(name not in call.named for name in names[count:least]):
        given = count + len(call.named) or "none"
        return call.problem(
            f"needs {counted(least, 'value')} in its brackets, but is given {given}"
        )
    return None


def _wrong_kinds(call: _Call) -> Problem | None:
    kinds = dict(word.split(":") for word in call.usage.takes.split() if ":" in word)
    given = dict(zip(_names(call.usage), call.arguments, strict=False)) | dict(call.named)
    for name, value in given.items():
        if name in kinds and not _KINDS[kinds[name]][1](value):
            is_text = kinds[name] in ("number", "whole") and isinstance(value, str)
            fault = f"needs {_KINDS[kinds[name]][0]} in its brackets, not {described(value)}"
            problem = call.problem(fault, "not-a-number" if is_text else "bad-expression")
            problem.culprit = str(value) if isinstance(value, str) else None
            return problem
    return None


def format_problem(pattern: object, values: Sequence[object]) -> Problem:
    text = text_of(pattern)
    places = re.findall(r"%[-+ #0]*\d*\.?\d*(.?)", text.replace("%%", ""))
    hint = "Write %s for text, %03d or %.1f for a number, and %% for the sign itself."
    message = f"{excerpt(text)} cannot be used as a format"
    if all(place and place in "sdifeEgGxXoc" for place in places):
        if len(places) != len(values):
            wanted = counted(len(places), "place")
            message = f"the format {excerpt(text)} has {wanted} to fill, but is given {len(values)}"
        for place, value in zip(places, values, strict=False):
            if place != "s" and not is_number(value):
                return needs_a_number(f"%{place}", value)
    return Problem("bad-expression", message, hint)


def needs_a_number(title: str, value: object) -> Problem:
    text = str(value) if isinstance(value, str) else None
    test = "filled" if text == "" or value is None else "number"
    hint = f"Give it a number, or test it first with 'is {test}'."
    message = f"'{title}' needs a number, not {described(value)}"
    return Problem("not-a-number", message, hint, culprit=text)


def described(value: object) -> str:
    if value is None or isinstance(value, str | Undefined):
        # Something missing explains itself when it is shown.
        return excerpt(text) if (text := show(value)) else "an empty value"
    if is_number(value):
        return show(value) if isinstance(value, bool | Bool) else f"the number {show(value)}"
    kinds = {Card: "a card", Deck: "a deck", Game: "the game", Mapping: "a table"}
    if words := next((words for kind, words in kinds.items() if isinstance(value, kind)), None):
        return words
    if callable(value):
        return "a macro or function"
    return "a list" if isinstance(value, Iterable) else "a group of values"


def _all_described(values: Sequence[object]) -> str:
    *first, last = list(map(described, values)) or ["nothing"]
    return f"{listed(first)} and {last}" if first else last
