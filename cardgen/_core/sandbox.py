"""The one Jinja environment that layouts and rules run in: sandboxed, and on a budget."""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import Template, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range
from jinja2.visitor import NodeTransformer

from cardgen._core.budget import BUDGET
from cardgen._core.filters import FILTERS, TESTS, join, percent_format
from cardgen._core.findings import Problem
from cardgen._core.lookup import DATA_TYPES, Missing, look_up
from cardgen._core.model import Card
from cardgen._core.values import Text, show
from cardgen._core.wording import excerpt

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


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(_ARITHMETIC)

    def __init__(self, **options: Any) -> None:
        super().__init__(undefined=Missing, optimized=False, auto_reload=False, **options)
        self.filters = {**FILTERS, **_GUARDS}
        self.tests = dict(TESTS)
        self.globals = {name: self.globals[name] for name in ("dict", "namespace")}
        self.globals["range"] = _range

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is Card and attribute in obj.fields:
            return obj.fields[attribute]
        if isinstance(obj, DATA_TYPES):
            return look_up(obj, attribute)
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, DATA_TYPES):
            return look_up(obj, argument)
        return super().getitem(obj, argument)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        # Jinja hands a loop's and a block's variables to every call inside them.
        given = [value for name, value in kwargs.items() if not name.endswith("_vars")]
        BUDGET.weigh((args, given))
        result = super().call(context, function, *args, **kwargs)
        if isinstance(result, list | range):
            BUDGET.spend(len(result) // 4)
        return result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            return _combine(operator, left, right)
        if operator == "**" and abs(right) > 100 and abs(left) > 1:
            raise OverflowError
        result = _ARITHMETIC[operator](left, right)
        if isinstance(result, complex) or abs(result) > _LARGEST_NUMBER:
            raise OverflowError
        # So that 0.1 + 0.2 == 0.3, as it does on paper.
        return float(f"{result:.15g}") if isinstance(result, float) else result

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        return self.guarded(super()._parse(source, name, filename))

    def guarded(self, tree: nodes.Template) -> nodes.Template:
        _Guard().visit(tree)
        tree.set_environment(self)
        return tree

    def _load_template(self, name: str, globals: Any) -> Template:
        BUDGET.spend(10)
        return super()._load_template(name, globals)


def _combine(symbol: str, left: Any, right: Any) -> Any:
    """An operator with something other than two numbers."""
    if symbol == "%" and isinstance(left, str) and not isinstance(left, Text):
        return percent_format(left, *(right if isinstance(right, tuple) else (right,)))
    for side in (left, right):
        if isinstance(side, Text) or side is None:
            raise _not_a_number(side, f"used with '{symbol}'")
    sizes = [abs(side) if isinstance(side, int) else BUDGET.weigh(side) for side in (left, right)]
    BUDGET.allow(sizes[0] * sizes[1] if symbol == "*" else sum(sizes))
    result = _ARITHMETIC[symbol](left, right)
    BUDGET.weigh(result)
    return result


def _not_a_number(value: object, use: str) -> Problem:
    if not show(value):
        hint = "Fill it in, give the deck a default, or test it first with 'is filled'."
        return Problem("not-a-number", f"an empty value cannot be {use}", hint)
    hint = "Make it a number, or test it first with 'is number'. To join text, use ~."
    message = f"{excerpt(value)} is text, so it cannot be {use}"
    return Problem("not-a-number", message, hint, culprit=show(value))


def _ordered(value: object) -> object:
    if isinstance(value, str) or value is None:
        raise _not_a_number(value, "compared with < or >")
    return _weighed(value)


def _weighed(value: object) -> object:
    BUDGET.weigh(value)
    return value


@pass_context  # Keeps Jinja from running it once, at compile time.
def _written(_context: Context, characters: int) -> None:
    BUDGET.write(characters)


@pass_context
def _each(_context: Context, items: Iterable[object]) -> Iterable[object]:
    return BUDGET.each(items)


# No template can spell these names.
_GUARDS: dict[str, Callable[..., Any]] = {
    "each!": _each,
    "join!": join,
    "ordered!": _ordered,
    "weighed!": _weighed,
    "written!": _written,
}


def _through(guard: str, node: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, guard, [], [], None, None, lineno=node.lineno)


class _Guard(NodeTransformer):
    """Sends whatever can repeat or grow through the budget, and orderings through a type check."""

    def visit_For(self, node: nodes.For) -> nodes.Node:
        self.generic_visit(node)
        node.iter = _through("each!", node.iter)  # type: ignore[arg-type]
        return node

    def visit_Output(self, node: nodes.Output) -> list[nodes.Node]:
        self.generic_visit(node)
        size = sum(len(part.data) for part in node.nodes if isinstance(part, nodes.TemplateData))
        charge = _through("written!", nodes.Const(size, lineno=node.lineno))
        return [nodes.ExprStmt(charge, lineno=node.lineno), node]

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        self.generic_visit(node)
        return _through("join!", nodes.List(node.nodes, lineno=node.lineno))

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        self.generic_visit(node)
        orders = any(operand.op in ("lt", "lteq", "gt", "gteq") for operand in node.ops)
        if orders:
            node.expr = _through("ordered!", node.expr)
        for operand in node.ops:
            operand.expr = _through("ordered!" if orders else "weighed!", operand.expr)
        return node

    def visit_List(self, node: nodes.Expr) -> nodes.Node:
        self.generic_visit(node)
        is_target = isinstance(node, nodes.Tuple) and node.ctx != "load"
        return node if is_target else _through("weighed!", node)

    visit_Tuple = visit_Dict = visit_List


def _range(*ends: Any) -> range:
    """Division gives floats, which print as whole numbers and should count as them."""
    return safe_range(*(int(e) if isinstance(e, float) and e.is_integer() else e for e in ends))
