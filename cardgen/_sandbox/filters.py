"""The filters and tests of layouts and rules: Jinja's safe ones, metered, and a few of our own."""

import functools
import math
from collections.abc import Callable, Iterable
from typing import Any, cast

from jinja2 import Environment, Undefined, pass_context, pass_environment
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.filters import do_float, do_int, make_attrgetter
from jinja2.runtime import Context
from jinja2.tests import TESTS as JINJA_TESTS

from cardgen._core.colors import Color, parse_color, readable_on
from cardgen._core.findings import Problem
from cardgen._core.values import Bool, as_number, is_filled, is_number, show
from cardgen._core.wording import excerpt
from cardgen._sandbox import misuse
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.cell_lists import doubt_if_a_list, split
from cardgen._sandbox.doubts import doubt, tested
from cardgen._sandbox.markup import words_of
from cardgen._sandbox.text_filters import TEXT_FILTERS, as_count, items_of, join, sliced, text_of

Filter = Callable[..., Any]

# Left out are the filters for HTML, those that can inflate a value, and `random`.
_FROM_JINJA = (
    *("abs", "count", "dictsort", "first", "groupby", "items", "last", "length", "list", "map"),
    *("max", "min", "reject", "select", "sort", "unique"),
)
_ON_ITEMS = (
    *("batch", "count", "first", "join", "last", "length", "list", "map", "max", "min"),
    *("reject", "select", "sort", "unique"),
)
_ON_NUMBERS = ("abs", "cos", "round", "sin")
_TESTS_ON_NUMBERS = ("divisibleby", "even", "odd")
_NOT_GIVEN = object()


@pass_environment
def _join(env: Environment, items: Iterable[Any], d: str = "", attribute: str | None = None) -> str:
    doubt_if_a_list(items)
    return join(map(make_attrgetter(env, attribute), items), d)


@pass_environment
def _sum(env: Environment, items: Iterable[Any], attribute: str | None = None) -> float:
    total: float = sum(map(make_attrgetter(env, attribute), items))
    return total


def _by_field(name: str) -> Filter:
    """Without a test, selectattr and rejectattr ask the truth of the field, as an `if` does."""

    @pass_context
    def run(context: Context, items: Any, /, *arguments: Any, **named: Any) -> Any:
        if len(arguments) == 1 and items:
            for value in map(make_attrgetter(context.environment, arguments[0]), items):
                tested(value)
        return JINJA_FILTERS[name](context, items, *arguments, **named)

    return run


def _reverse(value: Any) -> Any:
    return (
        sliced(value, None, None, -1)
        if isinstance(value, str | Bool)
        else JINJA_FILTERS["reverse"](value)
    )


def _int(value: object, default: object = _NOT_GIVEN, base: int = 10) -> object:
    return _converted("int", lambda given: do_int(given, cast(int, None), base), value, default)


def _float(value: object, default: object = _NOT_GIVEN) -> object:
    return _converted("float", lambda given: do_float(given, cast(float, None)), value, default)


def _converted(name: str, convert: Filter, value: object, default: object) -> object:
    if isinstance(value, str):
        value = words_of(value)
        # A spreadsheet's minus sign is no hyphen, and 'nan' or 'Infinity' is a name.
        is_name = value.strip().lstrip("+-").lower() in ("nan", "inf", "infinity")
        number = None if is_name else convert(as_number(value) if "−" in value else value)
    else:
        number = convert(value)
    if number is not None or default is not _NOT_GIVEN:
        return default if number is None else number
    text = text_of(value)
    found = f"{misuse.described(value)}, which is no number," if text else "an empty value"
    hint = f"Write {name}(0) if that is meant. To print the value as it is, leave out | {name}."
    doubt(Problem("taken-as-zero", f"'{name}' takes {found} as 0", hint, None, text))
    return 0


def _default(value: object, default_value: object = "", boolean: bool = False) -> object:
    if isinstance(value, Undefined) or not is_filled(value) or (boolean and not value):
        return default_value
    return value


def _round(value: float, precision: int = 0, method: str = "common") -> float:
    """Rounds halves up, as people do."""
    if method not in ("common", "ceil", "floor"):
        message = f"'round' has no way of rounding called {excerpt(text_of(method))}"
        raise Problem("bad-expression", message, "Write round(0, 'ceil') or round(0, 'floor').")
    scale = 10.0 ** max(-18, min(18, precision))
    scaled = round(value * scale, 9)
    if method == "common":
        return math.copysign(math.floor(abs(scaled) + 0.5), scaled) / scale
    return (math.ceil(scaled) if method == "ceil" else math.floor(scaled)) / scale


def _batch(items: Iterable[object], linecount: int) -> list[list[object]]:
    if (size := as_count(linecount)) < 1:
        raise ValueError
    every = list(items)
    return [every[start : start + size] for start in range(0, len(every), size)]


def _share(share: float) -> float:
    """Working it out may overshoot a little, but 30 is meant as a percentage."""
    if share >= 2:
        message = f"a colour's share runs from 0 to 1, so {show(share)} is taken as 1"
        hint = "Write a percentage as a fraction: 0.3 for 30%."
        doubt(Problem("layout-slip", message, hint))
    return max(0, min(1, share))


def _mix(color: object, other: object, share: float = 0.5) -> str:
    return _mixed(parse_color(text_of(color)), parse_color(text_of(other)), _share(share))


@functools.lru_cache(maxsize=1024)
def _mixed(color: Color, other: Color, share: float) -> str:
    return str(color.mixed(other, share))


@functools.lru_cache(maxsize=1024)
def _readable_on(color: Color) -> str:
    return str(readable_on(color))


def _alpha(color: object, opacity: float) -> str:
    return str(parse_color(text_of(color))._replace(alpha=_share(opacity)))


def _on_numbers(name: str, function: Filter) -> Filter:
    def run(value: object, /, *arguments: Any, **named: Any) -> Any:
        if is_number(value):
            return function(value, *arguments, **named)
        raise misuse.needs_a_number(name, value)

    return run


_OWN: dict[str, Filter] = {
    **TEXT_FILTERS,
    "alpha": _alpha,
    "batch": _batch,
    "contrast": lambda color: _readable_on(parse_color(text_of(color))),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "d": _default,
    "darken": lambda color, share=0.3: _mix(color, "#000000", share),
    "default": _default,
    "float": _float,
    "int": _int,
    "join": _join,
    "lighten": lambda color, share=0.3: _mix(color, "#ffffff", share),
    "mix": _mix,
    "rejectattr": _by_field("rejectattr"),
    "reverse": _reverse,
    "round": _round,
    "selectattr": _by_field("selectattr"),
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "split": split,
    "sum": _sum,
}


def _value_place(function: Filter) -> int:
    """Jinja hands some functions its environment or context before the value."""
    return int(hasattr(function, "jinja_pass_arg"))


def _metered(name: str, function: Filter) -> Filter:
    """The function on a budget, and explaining its failures."""
    at, on_items = _value_place(function), name in _ON_ITEMS

    @functools.wraps(function)
    def run(*arguments: Any, **named: Any) -> Any:
        BUDGET.weigh(arguments)
        if on_items and (items := items_of(arguments[at])) is not arguments[at]:
            arguments = (*arguments[:at], items, *arguments[at + 1 :])
        try:
            result = function(*arguments, **named)
            return list(BUDGET.each(result)) if hasattr(type(result), "__next__") else result
        except misuse.MISUSES as error:
            raise misuse.of_filter(name, arguments[at:], named, error) from None

    return run


def explained(
    name: str, function: Filter, explain: Callable[..., Problem] = misuse.of_filter
) -> Filter:
    @functools.wraps(function)
    def run(*arguments: Any, **named: Any) -> Any:
        try:
            return function(*arguments, **named)
        except misuse.MISUSES as error:
            raise explain(name, arguments[_value_place(function) :], named, error) from None

    return run


FILTERS: dict[str, Filter] = {
    name: _metered(name, _on_numbers(name, function) if name in _ON_NUMBERS else function)
    for name, function in ({n: JINJA_FILTERS[n] for n in _FROM_JINJA} | _OWN).items()
}
_JINJA_TESTS = cast(dict[str, Filter], JINJA_TESTS)
_TESTS: dict[str, Filter] = {
    **_JINJA_TESTS,
    **{name: _on_numbers(f"is {name}", _JINJA_TESTS[name]) for name in _TESTS_ON_NUMBERS},
    "filled": is_filled,
    "boolean": lambda value: isinstance(value, bool | Bool),
    "true": lambda value: isinstance(value, bool | Bool) and bool(value),
    "false": lambda value: isinstance(value, bool | Bool) and not value,
    "lower": lambda value: words_of(text_of(value)).islower(),
    "upper": lambda value: words_of(text_of(value)).isupper(),
}
TESTS = {name: explained(name, function, misuse.of_test) for name, function in _TESTS.items()}
