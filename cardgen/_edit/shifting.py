"""A length or an angle made larger or smaller, in the unit and the style that it is written in."""

import re
from typing import NamedTuple

from jinja2 import TemplateSyntaxError, nodes

from cardgen._template.jinja_source import JINJA

_NUMBER = r"(?:\d+\.?\d*|\.\d+)"
_UNIT = r"(?P<unit>\s*(?:mm|cm|in|pt|px|%|deg|°)?)"
_LITERAL = re.compile(rf"\s*(?P<number>[-+]?{_NUMBER}){_UNIT}\s*", re.IGNORECASE)
_CODE = re.compile(rf"\{{\{{\s*(?P<code>(?:(?!\}}\}}).)+?)\s*\}}\}}{_UNIT}", re.DOTALL)
_OFFSET = re.compile(rf"(?P<rest>.+?)\s*(?P<sign>[-+])\s*(?P<number>{_NUMBER})", re.DOTALL)
_GUARDED = re.compile(r"(?P<sum>.+) if (?P<name>.+) is number else (?P=name)")
_MM = {"cm": 10, "in": 25.4, "pt": 25.4 / 72}
_DIGITS = {"in": 3, "cm": 3, "px": 0, "pt": 1}
_SUMS = (nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Neg)
_LOOKUPS = (nodes.Name, nodes.Getattr, nodes.Getitem)


class Scale(NamedTuple):
    whole: float
    """What 100% is, in mm."""
    dpi: float

    def in_unit(self, mm: float, unit: str) -> float:
        unit = unit.strip().lower()
        sizes = _MM | {"px": 25.4 / self.dpi, "%": (self.whole or 100) / 100}
        return mm / sizes.get(unit, 1)


def spelled(number: float, unit: str = "") -> str:
    digits = _DIGITS.get(unit.strip().lower(), 2)
    return f"{round(number, digits) + 0.0:.{digits + 1}f}".rstrip("0").rstrip(".")


def can_shift(written: str) -> bool:
    if _LITERAL.fullmatch(written):
        return True
    found = _CODE.fullmatch(written)
    tree = _tree(found["code"]) if found else None
    return tree is not None and _may_be_number(tree)


def with_offset(written: str, by: float, scale: Scale, in_macro: bool = False) -> str | None:
    """`by` is in mm, or degrees. None unless the value is a number, or code that gives one."""
    if literal := _LITERAL.fullmatch(written):
        unit = literal["unit"]
        return spelled(float(literal["number"]) + scale.in_unit(by, unit), unit) + unit
    if not (can_shift(written) and (found := _CODE.fullmatch(written))):
        return None
    code, unit = found["code"], found["unit"]
    by = scale.in_unit(by, unit)
    if guarded := _GUARDED.fullmatch(code):
        name, code = guarded["name"], _plus(guarded["sum"], by, unit)
    else:
        # Another card, or another use of the macro, may leave it empty or give it a word.
        varies = isinstance(_tree(code), _LOOKUPS) and (in_macro or code.startswith("card"))
        name, code = code * varies, _plus(code, by, unit)
    if name and code != name:
        code = f"{code} if {name} is number else {name}"
    return f"{{{{ {code} }}}}{unit}"


def _plus(code: str, by: float, unit: str) -> str:
    tree, offset = _tree(code), _OFFSET.fullmatch(code)
    if offset and isinstance(tree, nodes.Add | nodes.Sub) and isinstance(tree.right, nodes.Const):
        code, by = offset["rest"], by + float(offset["sign"] + offset["number"])
    elif not isinstance(tree, (*_SUMS, *_LOOKUPS, nodes.Filter, nodes.Call, nodes.Const)):
        code = f"({code})"
    amount = spelled(abs(by), unit)
    if amount != "0":
        return f"{code} {'+' if by > 0 else '-'} {amount}"
    return code[1:-1] if code[0] + code[-1] == "()" and _tree(code[1:-1]) == _tree(code) else code


def _tree(code: str) -> nodes.Node | None:
    try:
        (output,) = JINJA.parse(f"{{{{ {code} }}}}").body
    except (TemplateSyntaxError, ValueError):
        return None
    return next(output.iter_child_nodes())


def _may_be_number(tree: nodes.Node | None) -> bool:
    match tree:
        case nodes.Const(value=value):
            return type(value) in (int, float)
        case nodes.CondExpr(expr1=one, expr2=other) | nodes.Or(left=one, right=other):
            return _may_be_number(one) and _may_be_number(other)
        case nodes.Getitem(node=nodes.Dict(items=pairs)):
            return all(_may_be_number(pair.value) for pair in pairs)
        case nodes.Filter(name=name):
            return name in ("abs", "float", "int", "length", "max", "min", "round", "sum")
    return isinstance(tree, (*_SUMS, *_LOOKUPS))
