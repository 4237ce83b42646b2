"""The one Jinja environment that layouts and rules run in: sandboxed, and on a budget."""

import operator
import sys
from collections.abc import Callable
from functools import lru_cache
from types import MethodType
from typing import Any

from jinja2 import Template, lexer, nodes
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range
from jinja2.utils import Namespace, missing

from cardgen._core.findings import Problem
from cardgen._core.values import Text, is_number
from cardgen._model.game import Card
from cardgen._sandbox import misuse
from cardgen._sandbox.budget import BUDGET, NUMBERS
from cardgen._sandbox.filters import FILTERS, TESTS
from cardgen._sandbox.guards import GUARDS, TreeGuard, not_a_number
from cardgen._sandbox.lookup import DATA_TYPES, Missing, look_up
from cardgen._sandbox.text_filters import as_count, percent_format

_LARGEST_NUMBER = 10**30
_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}

# Jinja reads a fraction through `ast`, which in these Pythons fails now and then if two threads
# use it at once, as the studio's do. `float` gives the same number.
if sys.version_info < (3, 11, 8):
    vars(lexer)["literal_eval"] = float


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(_ARITHMETIC)

    def __init__(self, **options: Any) -> None:
        super().__init__(undefined=Missing, optimized=False, auto_reload=False, **options)
        self.filters = {**FILTERS, **GUARDS}
        self.tests = dict(TESTS)
        self.globals = {name: self.globals[name] for name in ("dict", "namespace")}
        self.globals["range"] = _range

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is Card and attribute in obj.fields:
            return obj.fields[attribute]
        is_public = type(obj) is Namespace and attribute[0] != "_"
        if is_public and (value := getattr(obj, attribute, missing)) is not missing:
            return value
        if isinstance(obj, DATA_TYPES):
            return look_up(obj, attribute)
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, DATA_TYPES):
            return look_up(obj, argument)
        return super().getitem(obj, argument)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        given = kwargs and named_values(kwargs)
        BUDGET.weigh((args, [*given.values()]))
        try:
            if type(function) is Macro or type(function) is MethodType:
                # These are safe, and have no use for the variables around them.
                if type(function) is Macro:
                    return function(context.eval_ctx, *args, **given)
                result = function(*args, **given)
            else:
                result = super().call(context, function, *args, **kwargs)
        except misuse.MISUSES:
            if problem := misuse.of_call(function, args, given):
                raise problem from None
            raise
        if isinstance(result, (list, range)):
            BUDGET.spend(len(result) // 4)
        return result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        is_usual = type(left) in NUMBERS and type(right) in NUMBERS
        if not (is_usual or (is_number(left) and is_number(right))):
            return _combine(operator, left, right)
        if operator == "**" and abs(right) > 100 and abs(left) > 1:
            raise OverflowError
        result = _ARITHMETIC[operator](left, right)
        if type(result) is complex or abs(result) > _LARGEST_NUMBER:
            raise OverflowError
        is_exact = type(result) is not float or (result.is_integer() and abs(result) < 1e15)
        return result if is_exact else _as_on_paper(result)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        self.read(tree, name, filename)
        return self.guarded(tree)

    def read(self, tree: nodes.Template, name: str | None, filename: str | None) -> None:
        """Sees each template as it was written."""

    def guarded(self, tree: nodes.Template) -> nodes.Template:
        TreeGuard().visit(tree)
        return tree

    def _load_template(self, name: str, globals: Any) -> Template:
        BUDGET.spend(10)
        return super()._load_template(name, globals)


def named_values(kwargs: dict[str, Any]) -> dict[str, Any]:
    """Those that were written. Jinja adds a loop's and a block's variables to every call inside."""
    return {key: value for key, value in kwargs.items() if key not in ("_loop_vars", "_block_vars")}


@lru_cache(maxsize=4096)
def _as_on_paper(number: float) -> float:
    """So that 0.1 + 0.2 == 0.3."""
    return float(f"{number:.15g}")


def _combine(symbol: str, left: Any, right: Any) -> Any:
    """An operator with something other than two numbers."""
    if symbol == "%" and isinstance(left, str) and not isinstance(left, Text):
        values = right if isinstance(right, tuple) else (right,)
        try:
            return percent_format(left, *values)
        except misuse.MISUSES:
            raise misuse.format_problem(left, values) from None
    for side in (left, right):
        if isinstance(side, Text) or side is None:
            raise not_a_number(side, f"used with '{symbol}'")
    if symbol == "*":
        left, right = as_count(left), as_count(right)
    sizes = [abs(side) if isinstance(side, int) else BUDGET.weigh(side) for side in (left, right)]
    BUDGET.allow(sizes[0] * sizes[1] if symbol == "*" else sum(sizes))
    try:
        result = _ARITHMETIC[symbol](left, right)
    except misuse.MISUSES:
        sides = f"{misuse.described(left)} and {misuse.described(right)}"
        is_text = isinstance(left, str) or isinstance(right, str)
        hint = "Give it two numbers." + " To join text, use ~." * is_text
        code = "not-a-number" if is_text else "bad-expression"
        raise Problem(code, f"'{symbol}' cannot work with {sides}", hint) from None
    BUDGET.weigh(result)
    return result


def _range(*ends: Any) -> range:
    return safe_range(*map(as_count, ends))
