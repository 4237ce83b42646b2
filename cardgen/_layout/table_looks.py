"""How a table is ruled and filled, which a <text> can say for the tables that it holds."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen._core.colors import Color, parse_color
from cardgen._core.findings import Problem
from cardgen._core.units import MM
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute
from cardgen._template.elements import Element


class Border(NamedTuple):
    width: float
    color: Color | None
    """None for that of the text."""


def _border(text: str) -> Border:
    width, *color = text.split(maxsplit=1)
    try:
        return Border(value.distance(width), parse_color(color[0]) if color else None)
    except Problem as problem:
        hint = 'Write its width, and a colour if you like: "0.2" or "0.2 grey".'
        raise Problem("bad-attribute", problem.message, hint) from None


TABLE_LOOKS = {
    "cell-padding": Attribute("sides", value.four_sides),
    "border": Attribute("outline", _border),
    "lines": value.choice("all", "inner", "rows", "columns", "header"),
    "header-fill": value.PAINT,
    "stripe": value.PAINT,
}
LOOKS_FROM_TEXT = {f"table-{name}": attribute for name, attribute in TABLE_LOOKS.items()}


def as_in_text(table: Element, text: Mapping[str, Any]) -> Element:
    """Markdown cannot say how a table looks, so the text does. If neither does, rows are ruled."""
    attrs = {name: text[f"table-{name}"] for name in TABLE_LOOKS if f"table-{name}" in text}
    attrs |= {name: text[name] for name in ("outline", "role") if name in text} | dict(table.attrs)
    if "border" not in attrs:
        attrs = {"border": Border(0.15 * MM, None), "lines": "rows"} | attrs
    return Element(replace(table.start, attrs=attrs), table.children, table.origin)
