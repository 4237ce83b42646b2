"""Where exactly a cell stands in a CSV file, for changing it in place."""

import re
from dataclasses import dataclass

from cardgen.core.findings import Findings
from cardgen.core.source import Location
from cardgen.core.textfile import TextFile, read_text_file
from cardgen.core.values import field_key
from cardgen.data.csv_file import Dialect, read_table
from cardgen.data.table import column_names


@dataclass(frozen=True)
class CellSpan:
    """`file.text[start:end]` is the cell as written, with its quotes and padding."""

    file: TextFile
    dialect: Dialect
    start: int
    end: int
    missing_separators: int = 0
    """If the row stops short of the cell, the separators to write before a value."""


def find_cell(row: Location, name: str) -> CellSpan | None:
    """The field `name` of the card whose `location` is `row`; None if there is no such cell."""
    file = read_text_file(row.file)
    table, dialect = read_table(file.text, row.file, Findings())
    if not any(each.line == row.line for each in table.rows):
        return None
    names = column_names(table, table.rows[table.header_index()], Findings())
    column = next((c for c, each in names.items() if field_key(each) == field_key(name)), None)
    if column is None:
        return None
    start = sum(len(line) + 1 for line in file.text.split("\n")[: (row.line or 1) - 1])
    quoted = r'(?: *"[^"]*(?:""[^"]*)*")?' if dialect.quotes else ""
    cell = re.compile(rf"{quoted}[^{re.escape(dialect.separator)}\n]*")
    for remaining in range(column, -1, -1):
        match = cell.match(file.text, start)
        end = match.end() if match else start
        if remaining and not file.text.startswith(dialect.separator, end):
            return CellSpan(file, dialect, end, end, remaining)
        start = end + 1 if remaining else start
    return CellSpan(file, dialect, start, end)
