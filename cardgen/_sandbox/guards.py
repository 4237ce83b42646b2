"""What is put into a template's tree to meter its work, and to check and note its values."""

from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import Context
from jinja2.visitor import NodeTransformer

from cardgen._core.accents import composed
from cardgen._core.findings import Problem
from cardgen._core.values import Bool, show
from cardgen._core.wording import excerpt
from cardgen._sandbox import misuse
from cardgen._sandbox.budget import BUDGET, NUMBERS
from cardgen._sandbox.cell_lists import doubt_if_a_list
from cardgen._sandbox.doubts import tested
from cardgen._sandbox.text_filters import items_of, join, sliced
from cardgen._sandbox.tree_walk import descendants

_NODES_A_STEP = 200


def not_a_number(value: object, use: str) -> Problem:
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
        raise not_a_number(value, "compared with < or >")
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
GUARDS: dict[str, Callable[..., Any]] = {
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


class TreeGuard(NodeTransformer):
    """Sends whatever can repeat or grow through the budget, and orderings through a type check."""

    def visit_Name(self, node: nodes.Node) -> nodes.Node:
        return node

    visit_TemplateData = visit_Name

    def visit_Const(self, node: nodes.Const) -> nodes.Node:
        if type(node.value) is str:
            node.value = composed(node.value)  # Or it could not equal a card's value.
        return node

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
