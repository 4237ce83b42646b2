"""The one Jinja environment that layouts and rules run in: sandboxed, and on a budget."""

import operator
import sys
from collections.abc import Callable, Iterable
from functools import lru_cache
from types import MethodType
from typing import Any

from jinja2 import Template, lexer, nodes, pass_context
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range
from jinja2.utils import Namespace, missing
from jinja2.visitor import NodeTransformer

from cardgen._core.findings import Problem
from cardgen._core.values import Bool, Text, is_number, show
from cardgen._core.wording import excerpt
from cardgen._model.game import Card
from cardgen._sandbox import misuse
from cardgen._sandbox.budget import BUDGET, NUMBERS
from cardgen._sandbox.cell_lists import doubt_if_a_list
from cardgen._sandbox.doubts import tested
from cardgen._sandbox.filters import FILTERS, TESTS
from cardgen._sandbox.lookup import DATA_TYPES, Missing, look_up
from cardgen._sandbox.text_filters import items_of, join, percent_format, sliced
from cardgen._sandbox.tree_walk import descendants

_LARGEST_NUMBER = 10**30
_NODES_A_STEP = 200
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
        self.filters = {**FILTERS, **_GUARDS}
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
        # Jinja hands a loop's and a block's variables to every call inside them.
        given = kwargs and {key: value for key, value in kwargs.items() if key[-5:] != "_vars"}
        BUDGET.weigh((args, [*given.values()]))
        try:
            if type(function) is Macro or type(function) is MethodType:
                # These are safe, and have no use for those variables.
                kwargs.pop("_loop_vars", None)
                kwargs.pop("_block_vars", None)
                if type(function) is Macro:
                    return function(context.eval_ctx, *args, **kwargs)
                result = function(*args, **kwargs)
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
        _Guard().visit(tree)
        return tree

    def _load_template(self, name: str, globals: Any) -> Template:
        BUDGET.spend(10)
        return super()._load_template(name, globals)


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
            raise _not_a_number(side, f"used with '{symbol}'")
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


def _not_a_number(value: object, use: str) -> Problem:
    if not show(value):
        hint = "Fill it in, give the deck a default, or test it first with 'is filled'."
        return Problem("not-a-number", f"an empty value cannot be {use}", hint)
    hint = "Make it a number, or test it first with 'is number'. To join text, use ~."
    message = f"{excerpt(value)} is text, so it cannot be {use}"
    return Problem("not-a-number", message, hint, culprit=show(value))


def _ordered(value: object) -> object:
    if type(value) in NUMBERS:
        return value
    if isinstance(value, str) or value is None:
        raise _not_a_number(value, "compared with < or >")
    return _weighed(value)


def _signed(value: object) -> object:
    if not isinstance(value, int | float):
        raise misuse.needs_a_number("-", value)
    return value


def _sliced(value: object, *ends: object) -> object:
    try:
        return sliced(value, *ends)
    except misuse.MISUSES:
        message = f"this part of {misuse.described(value)} cannot be taken"
        hint = "Take it from text or a list, by whole numbers, as in card.name[0:3]."
        raise Problem("bad-expression", message, hint) from None


def _within(part: Any, whole: Any) -> bool:
    BUDGET.weigh(whole)
    whole = whole.typed if isinstance(whole, Bool) else whole
    try:
        return (part.typed if isinstance(part, Bool) and isinstance(whole, str) else part) in whole
    except misuse.MISUSES:
        message = f"'in' cannot look for {misuse.described(part)} in {misuse.described(whole)}"
        hint = "Put a list after it, as in card.cost in [1, 2], or | string after a number."
        raise Problem("bad-expression", message, hint) from None


def _weighed(value: object) -> object:
    if type(value) not in NUMBERS:
        BUDGET.weigh(value)
    return value


@pass_context
def _each(_context: Context, items: Iterable[object]) -> Iterable[object]:
    doubt_if_a_list(items)
    return BUDGET.each(items_of(items))


# No template can spell these names.
_GUARDS: dict[str, Callable[..., Any]] = {
    "each!": _each,
    "join!": join,
    "ordered!": _ordered,
    "signed!": _signed,
    "sliced!": _sliced,
    "spent!": BUDGET.spend,
    "tested!": tested,
    "weighed!": _weighed,
    "within!": _within,
    "written!": BUDGET.write,
}


def _through(guard: str, node: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, guard, [], [], None, None, lineno=node.lineno)


def as_test(node: Any) -> Any:
    """The node, with each value that it asks the truth of noted. Comparisons need no noting."""
    if isinstance(node, nodes.And | nodes.Or):
        node.left, node.right = as_test(node.left), as_test(node.right)
    elif isinstance(node, nodes.Name | nodes.Getattr | nodes.Getitem):
        return _through("tested!", node)
    return node


def _charge_for_length(node: nodes.For | nodes.Macro) -> None:
    """A turn of a loop, or a call, is one step unless its body is very long."""
    if steps := len(descendants(node)) // _NODES_A_STEP:
        charge = _through("spent!", nodes.Const(steps, lineno=node.lineno))
        node.body.insert(0, nodes.ExprStmt(charge, lineno=node.lineno))


class _Guard(NodeTransformer):
    """Sends whatever can repeat or grow through the budget, and orderings through a type check."""

    def visit_Name(self, node: nodes.Node) -> nodes.Node:
        return node

    visit_Const = visit_TemplateData = visit_Name

    def visit_For(self, node: nodes.For) -> nodes.Node:
        self.generic_visit(node)
        node.iter = _through("each!", node.iter)  # type: ignore[arg-type]
        node.test = as_test(node.test)
        _charge_for_length(node)
        return node

    def visit_Macro(self, node: nodes.Macro) -> nodes.Node:
        self.generic_visit(node)
        _charge_for_length(node)
        return node

    def visit_If(self, node: nodes.If | nodes.CondExpr) -> nodes.Node:
        self.generic_visit(node)
        node.test = as_test(node.test)
        return node

    visit_CondExpr = visit_If

    def visit_And(self, node: nodes.And) -> nodes.Node:
        self.generic_visit(node)
        node.left = as_test(node.left)
        return node

    def visit_Not(self, node: nodes.Not) -> nodes.Node:
        self.generic_visit(node)
        node.node = as_test(node.node)
        return node

    def visit_Neg(self, node: nodes.UnaryExpr) -> nodes.Node:
        self.generic_visit(node)
        if not isinstance(getattr(node.node, "value", None), int | float):
            node.node = _through("signed!", node.node)
        return node

    visit_Pos = visit_Neg

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        self.generic_visit(node)
        if not isinstance(part := node.arg, nodes.Slice):
            return node
        ends = [end or nodes.Const(None) for end in (part.start, part.stop, part.step)]
        return nodes.Filter(node.node, "sliced!", ends, [], None, None, lineno=node.lineno)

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
        if len(node.ops) == 1 and node.ops[0].op in ("in", "notin"):
            whole = [node.ops[0].expr]
            test = nodes.Filter(node.expr, "within!", whole, [], None, None, lineno=node.lineno)
            return test if node.ops[0].op == "in" else nodes.Not(test, lineno=node.lineno)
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
