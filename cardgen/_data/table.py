"""Rows of cells, from a CSV file or a workbook."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.accents import as_read
from cardgen._core.source import Location
from cardgen._data.cell_marks import CellMarks
from cardgen._data.headings import header_index


class TableRow(NamedTuple):
    line: int
    cells: dict[int, str]
    """The cells that hold something, trimmed, by column from 0."""
    breaks: dict[int, int] | None = None
    """In a text file, how many line breaks each cell holds, if any does."""


@dataclass
class DataTable:
    path: Path
    sheet: str | None = None
    rows: list[TableRow] = field(default_factory=list)
    marks: CellMarks = field(default_factory=CellMarks)
    _cells: int = 0

    def add(self, row: TableRow) -> None:
        for column, text in row.cells.items():
            if not text.isascii():
                row.cells[column] = as_read(text, self.path)
        if row.cells:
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


def column_letter(column: int) -> str:
    return Location(Path(), None, column + 1).cell
