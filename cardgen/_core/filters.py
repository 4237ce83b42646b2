"""The filters and tests of layouts and rules: Jinja's safe ones, metered, and a few of our own."""

import functools
import html
import math
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, cast

from jinja2 import Environment, Undefined, pass_environment
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.filters import make_attrgetter
from jinja2.tests import TESTS as JINJA_TESTS
from markupsafe import Markup

from cardgen._core.budget import BUDGET
from cardgen._core.colors import BLACK, WHITE, parse_color, readable_on
from cardgen._core.findings import Problem
from cardgen._core.values import Bool, is_filled, is_number, show
from cardgen._core.wording import excerpt

Filter = Callable[..., Any]

# Left out are the filters for HTML, those that can inflate a value, and `random`.
_FROM_JINJA = (
    *("abs", "capitalize", "count", "dictsort", "first", "float", "groupby", "int", "items"),
    *("last", "length", "list", "lower", "map", "max", "min", "reject", "rejectattr", "reverse"),
    *("safe", "select", "selectattr", "sort", "title", "trim", "unique", "upper", "wordcount"),
)
_ON_TEXT = ("capitalize", "lower", "safe", "title", "trim", "upper", "wordcount")
_ON_NUMBERS = ("abs", "cos", "round", "sin")
_TESTS_ON_NUMBERS = ("divisibleby", "even", "odd")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
NEEDS_ESCAPE = re.compile("[&<>\"'\0-\x1f\x7f\x85\u2029\ud800-\udfff\ufffe\uffff]")
_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2029]")
DATA_BREAK = "\u2028"
"""A line break from data. Unlike the template's own, it survives the collapse of white space."""


def escape(value: object) -> Markup:
    """A value as XML text that prints literally."""
    if isinstance(value, Markup):
        return value
    return Markup(escape_text(show(value)))


def escape_text(text: str) -> str:
    if not NEEDS_ESCAPE.search(text):
        return text
    return html.escape(_CONTROL.sub("", _BREAK.sub(DATA_BREAK, text)))


def join(parts: Iterable[object], separator: object = "") -> str:
    items = list(BUDGET.each(parts))
    BUDGET.allow(BUDGET.weigh(items) + len(items) * len(show(separator)))
    if any(isinstance(item, Markup) for item in (separator, *items)):
        return escape(separator).join(map(escape, items))
    return show(separator).join(map(show, items))


def percent_format(pattern: object, *values: object) -> str:
    text = show(pattern)
    widths = re.findall(r"%[-+ #0]*(\d*)\.?(\d*)", text)
    BUDGET.allow(sum(int(digits[:12] or 0) for pair in widths for digits in pair))
    if re.search(r"%[^a-zA-Z%]*[*(]", text):
        raise Problem("bad-expression", "a format cannot use %* or %(name)", "Write %s or %03d.")
    return text % values


@pass_environment
def _join(env: Environment, items: Iterable[Any], d: str = "", attribute: str | None = None) -> str:
    return join(map(make_attrgetter(env, attribute), items), d)


@pass_environment
def _sum(env: Environment, items: Iterable[Any], attribute: str | None = None) -> float:
    total: float = sum(map(make_attrgetter(env, attribute), items))
    return total


def _replace(value: object, old: object, new: object, count: int = -1) -> str:
    convert = escape if isinstance(value, Markup) else show
    text, before, after = convert(value), convert(old), convert(new)
    BUDGET.allow(len(text) + text.count(before) * len(after))
    return text.replace(before, after, count)


def _default(value: object, default_value: object = "", boolean: bool = False) -> object:
    if isinstance(value, Undefined) or not is_filled(value) or (boolean and not value):
        return default_value
    return value


def _round(value: float, precision: int = 0, method: str = "common") -> float:
    """Rounds halves up, as people do."""
    scale = 10.0 ** max(-18, min(18, precision))
    scaled = round(value * scale, 9)
    if method == "common":
        return math.copysign(math.floor(abs(scaled) + 0.5), scaled) / scale
    return (math.ceil(scaled) if method == "ceil" else math.floor(scaled)) / scale


def _batch(items: Iterable[object], linecount: int) -> list[list[object]]:
    every = list(items)
    return [every[start : start + linecount] for start in range(0, len(every), linecount)]


def _mix(color: object, other: object, share: float = 0.5) -> str:
    return str(parse_color(show(color)).mixed(parse_color(show(other)), max(0, min(1, share))))


def _alpha(color: object, opacity: float) -> str:
    return str(parse_color(show(color))._replace(alpha=max(0, min(1, opacity))))


@pass_environment
def _truncate(env: Environment, value: object, *arguments: Any, **named: Any) -> Any:
    truncate: Filter = JINJA_FILTERS["truncate"]
    return truncate(env, _as_text(value), *arguments, **named)


def _as_text(value: object) -> str:
    """Left to Jinja, a list would get Python's brackets, and 6 / 2 its '.0'."""
    return value if isinstance(value, str) else show(value)


def _on_text(function: Filter) -> Filter:
    return lambda value, *arguments, **named: function(_as_text(value), *arguments, **named)


def _on_numbers(name: str, function: Filter) -> Filter:
    def run(value: object, *arguments: Any, **named: Any) -> Any:
        if is_number(value):
            return function(value, *arguments, **named)
        text = show(value)
        found, test = (excerpt(text), "number") if text else ("an empty value", "filled")
        found = "a list" if isinstance(value, list | tuple) else found
        hint = f"Give it a number, or test it first with 'is {test}'."
        raise Problem("not-a-number", f"'{name}' needs a number, not {found}", hint, culprit=text)

    return run


_OWN: dict[str, Filter] = {
    "alpha": _alpha,
    "batch": _batch,
    "contrast": lambda color: str(readable_on(parse_color(show(color)))),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "d": _default,
    "darken": lambda color, share=0.3: _mix(color, str(BLACK), share),
    "default": _default,
    "e": escape,
    "escape": escape,
    "format": percent_format,
    "join": _join,
    "lighten": lambda color, share=0.3: _mix(color, str(WHITE), share),
    "mix": _mix,
    "replace": _replace,
    "round": _round,
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "string": show,
    "sum": _sum,
    "truncate": _truncate,
}


def _metered(function: Filter) -> Filter:
    @functools.wraps(function)
    def run(*arguments: Any, **named: Any) -> Any:
        BUDGET.weigh(arguments)
        result = function(*arguments, **named)
        return list(BUDGET.each(result)) if isinstance(result, Iterator) else result

    return run


def _checked(name: str, function: Filter) -> Filter:
    if name in _ON_TEXT:
        return _on_text(function)
    return _on_numbers(name, function) if name in _ON_NUMBERS else function


FILTERS: dict[str, Filter] = {
    name: _metered(_checked(name, function))
    for name, function in ({n: JINJA_FILTERS[n] for n in _FROM_JINJA} | _OWN).items()
}
_JINJA_TESTS = cast(dict[str, Filter], JINJA_TESTS)
TESTS: dict[str, Filter] = {
    **_JINJA_TESTS,
    **{name: _on_numbers(f"is {name}", _JINJA_TESTS[name]) for name in _TESTS_ON_NUMBERS},
    "filled": is_filled,
    "boolean": lambda value: isinstance(value, bool | Bool),
    "true": lambda value: isinstance(value, bool | Bool) and bool(value),
    "false": lambda value: isinstance(value, bool | Bool) and not value,
}
