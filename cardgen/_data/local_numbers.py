"""Decimal commas and thousands marks. Only a whole column can tell which a comma is."""

import re
from collections.abc import Mapping, Sequence

from cardgen._core.findings import Findings
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Node
from cardgen._core.wording import excerpt

_SPACES = " \u00a0\u202f'’"
_FIGURES = lazy_pattern(rf"[-+−]?[0-9][0-9.,{_SPACES}]{{0,24}}")
_NOTATIONS = {
    mark: lazy_pattern(
        rf"[-+−]?(?:[0-9]{{1,15}}|[1-9][0-9]{{0,2}}(?:[{group}{_SPACES}][0-9]{{3}}){{1,4}})"
        rf"(?:[{mark}][0-9]+)?"
    )
    for mark, group in (".,", ",.")
}


Marked = list[tuple[Node, str]]


def read_local_numbers(columns: Mapping[str, Sequence[Node]], findings: Findings) -> None:
    """Sets `number` on the cells such as 1,5 or 1,200.50 whose meaning is certain."""
    marked = {name: cells for name, column in columns.items() if (cells := _marked(column))}
    fitting = {name: _decimal_marks(cells) for name, cells in marked.items()}
    certain = {marks[0] for marks in fitting.values() if len(marks) == 1}
    for name, cells in marked.items():
        # A column of only 1,200 or 1.200 follows the file's other columns, if they agree.
        marks = list(certain) if len(fitting[name]) == 2 and len(certain) == 1 else fitting[name]
        if len(marks) == 2 and (doubtful := [cell for cell in cells if "," in cell[1]]):
            _report_doubt(name, *doubtful[0], findings)
        elif marks:
            for node, text in cells:
                digits = re.sub(f"[^-0-9{marks[0]}]", "", text.replace("−", "-"))
                if digits != text or marks[0] == ",":
                    node.number = float(digits.replace(",", "."))


def _marked(column: Sequence[Node]) -> Marked:
    """The cells that are figures with some mark among their digits."""
    return [
        (node, text)
        for node in column
        if isinstance(text := node.value, str)
        and node.number is None
        and _FIGURES.fullmatch(text)
        and not text.lstrip("-+−").isdigit()
    ]


def _decimal_marks(cells: Marked) -> list[str]:
    return [
        mark
        for mark, notation in _NOTATIONS.items()
        if all(notation.fullmatch(text) for _, text in cells)
    ]


def _report_doubt(name: str, node: Node, text: str, findings: Findings) -> None:
    message = (
        f"{excerpt(text)} in {excerpt(name)} could be {text.replace(',', '')} or "
        f"{text.replace(',', '.')}, so it prints as typed but is not a number"
    )
    hint = "To calculate with it, write it without the comma."
    findings.add("ambiguous-number", message, node.location, hint)
