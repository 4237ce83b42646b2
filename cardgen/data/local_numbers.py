"""Decimal commas and thousands marks. Only a whole column can tell which a comma is."""

import re
from collections.abc import Sequence

from cardgen.core.findings import Findings
from cardgen.core.source import Node
from cardgen.core.wording import excerpt

_SPACES = " \u00a0\u202f'’"
_FIGURES = re.compile(rf"[-+−]?[0-9][0-9.,{_SPACES}]{{0,24}}")
_NOTATIONS = {
    mark: re.compile(
        rf"[-+−]?(?:[0-9]{{1,15}}|[1-9][0-9]{{0,2}}(?:[{group}{_SPACES}][0-9]{{3}}){{1,4}})"
        rf"(?:[{mark}][0-9]+)?"
    )
    for mark, group in (".,", ",.")
}


def read_local_numbers(name: str, column: Sequence[Node], findings: Findings) -> None:
    """Sets `number` on the cells such as 1,5 or 1,200.50 whose meaning is certain."""
    figures = [
        (node, node.value)
        for node in column
        if isinstance(node.value, str) and node.number is None and _FIGURES.fullmatch(node.value)
    ]
    marked = [(node, text) for node, text in figures if not text.lstrip("-+−").isdigit()]
    fitting = [
        mark
        for mark, notation in _NOTATIONS.items()
        if all(notation.fullmatch(text) for _, text in marked)
    ]
    with_comma = [(node, text) for node, text in marked if "," in text]
    if len(fitting) == 2 and with_comma:
        node, text = with_comma[0]
        message = (
            f"{excerpt(text)} in {excerpt(name)} could be {text.replace(',', '')} or "
            f"{text.replace(',', '.')}, so it prints as typed but is not a number"
        )
        hint = "To calculate with it, write it without the comma."
        findings.add("ambiguous-number", message, node.location, hint)
    elif fitting:
        for node, text in marked:
            digits = re.sub(f"[^-0-9{fitting[0]}]", "", text.replace("−", "-"))
            node.number = float(digits.replace(",", "."))
