"""Rows of cells, from a CSV file or a workbook, as a list of cards."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.findings import Findings
from cardgen._core.source import Location, Node
from cardgen._core.values import field_key
from cardgen._core.wording import counted, excerpt
from cardgen._data.headings import header_index
from cardgen._data.local_numbers import read_local_numbers

_TOTALS = ("total", "totals", "total:", "grand total", "sum", "subtotal")


class TableRow(NamedTuple):
    line: int
    cells: dict[int, str]
    """The cells that hold something, trimmed, by column from 0."""
    breaks: dict[int, int] | None = None
    """In a text file, how many line breaks each cell holds, if any does."""


@dataclass
class Table:
    path: Path
    sheet: str | None = None
    rows: list[TableRow] = field(default_factory=list)
    numbers: dict[tuple[int, int], float] = field(default_factory=dict)
    """By line and column: the numbers behind cells that are displayed as 1,200 or $3."""
    _cells: int = 0

    def add(self, row: TableRow) -> None:
        self.rows.append(row)
        self._cells += len(row.cells)
        if len(self.rows) > limits.ROWS + 1:
            raise limits.over_limit("rows", limits.ROWS, "Split the file.", self.place(row.line))
        self.allow_cells(self._cells, row.line)

    def allow_cells(self, count: int, line: int) -> None:
        if count > limits.CELLS:
            hint = "Remove the columns that the cards do not need, or split the file."
            raise limits.over_limit("cells", limits.CELLS, hint, self.place(line))

    def place(self, line: int, column: int | None = None) -> Location:
        if self.sheet is None or column is None:
            return Location(self.path, line, sheet=self.sheet)
        return Location(self.path, line, column + 1, sheet=self.sheet)

    def header_index(self) -> int:
        return header_index([row.cells for row in self.rows[:40]])


def cards_of(table: Table, findings: Findings) -> Node:
    if not table.rows:
        return Node([], table.place(1))
    start = table.header_index()
    header, body = table.rows[start], table.rows[start + 1 :]
    if start:
        message = f"the headings are taken from row {header.line}, and what is above is left out"
        hint = (
            "If that is wrong, give every column a heading in the first row. "
            "If it is right, write silence: [skipped-rows] in game.yaml."
        )
        findings.add("skipped-rows", message, table.place(table.rows[0].line), hint)
    names = column_names(table, header, findings)
    table.allow_cells(len(names) * len(body), header.line)
    _report_strays(table, body, names, findings)
    _report_total(table, body, findings)
    rows = [row for row in body if _is_card(table, row, header, findings)]
    cards = [_fields(table, row, names) for row in rows]
    read_local_numbers({name: [each[name] for each in cards] for name in names.values()}, findings)
    nodes = [Node(fields, table.place(row.line)) for row, fields in zip(rows, cards, strict=True)]
    return Node(nodes, table.place(header.line))


def column_names(table: Table, header: TableRow, findings: Findings) -> dict[int, str]:
    """A repeated heading gets a number, so that neither column is lost."""
    names: dict[int, str] = {}
    taken, uses = set(map(field_key, header.cells.values())), dict[str, int]()
    for column, heading in header.cells.items():
        name, key = " ".join(heading.split()), field_key(heading)
        uses[key] = uses.get(key, 0) + 1
        if uses[key] > 1:
            while field_key(f"{name} {uses[key]}") in taken:
                uses[key] += 1
            name = f"{name} {uses[key]}"
            taken.add(field_key(name))
            message = f"two columns are called {excerpt(heading)}; the later one is {excerpt(name)}"
            place = table.place(header.line, column)
            findings.add("repeated-column", message, place, "Rename or remove one of them.")
        names[column] = name
    return names


def _is_card(table: Table, row: TableRow, header: TableRow, findings: Findings) -> bool:
    if len(header.cells) > 1 and all(
        row.cells.get(column, "").casefold() == heading.casefold()
        for column, heading in header.cells.items()
    ):
        message = "this row repeats the headings, and is left out"
        findings.add("skipped-rows", message, table.place(row.line), "Delete the row.")
        return False
    return not row.cells.keys().isdisjoint(header.cells)


def _report_strays(
    table: Table, body: list[TableRow], names: dict[int, str], findings: Findings
) -> None:
    strays = [(row, column) for row in body for column in row.cells if column not in names]
    if strays:
        row, column = strays[0]
        cell = Location(table.path, None, column + 1).cell
        message = (
            f"{counted(len(strays), 'cell')} under no heading left out, "
            f"starting with {excerpt(row.cells[column])} in column {cell}"
        )
        hint = "Give the column a heading if it belongs on the cards, or else clear it."
        findings.add("unnamed-column", message, table.place(row.line, column), hint)


def _report_total(table: Table, body: list[TableRow], findings: Findings) -> None:
    if len(body) > 1 and next(iter(body[-1].cells.values())).casefold() in _TOTALS:
        message = "the last row looks like a sum of the others, but is read as a card"
        hint = "Delete the row, or move it to another sheet."
        findings.add("total-row", message, table.place(body[-1].line), hint)


def _fields(table: Table, row: TableRow, names: dict[int, str]) -> dict[str, Node]:
    line, cells, breaks = row
    if table.sheet is None and not breaks:
        place = table.place(line)
        return {name: Node(cells.get(column, ""), place) for column, name in names.items()}
    fields = {}
    for column, name in names.items():
        lower = sum(count for left, count in breaks.items() if left < column) if breaks else 0
        fields[name] = Node(cells.get(column, ""), table.place(line + lower, column))
        fields[name].number = table.numbers.get((line, column))
    return fields
