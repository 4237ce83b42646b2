"""Gathers a sheet's cells, in any order, into a table."""

import re
from collections import defaultdict
from pathlib import Path

from cardgen._core import limits
from cardgen._core.findings import Findings
from cardgen._core.values import as_number
from cardgen._data.table import Table, TableRow
from cardgen._data.workbooks.number_formats import displayed

_FIGURE = re.compile(r"[^%:/]*[0-9][^%:/]*")


class Grid:
    def __init__(self, path: Path, sheet: str, findings: Findings) -> None:
        self._table = Table(path, sheet)
        self._findings = findings
        self._rows: dict[int, dict[int, str]] = defaultdict(dict)
        self._cells = 0
        self._characters = 0
        self._has_unsaved = False

    def put(self, line: int, column: int, text: str, number: float | None = None) -> None:
        """`number` is what a cell that is displayed as 1,200 or $3 stands for."""
        if not (text := text.replace("\r\n", "\n").replace("\r", "\n").strip()):
            return
        self._rows[line][column] = text
        self._cells += 1
        self._characters += len(text)
        self._check_limits(line, column)
        if number is not None and as_number(text) is None and _FIGURE.fullmatch(text[:100]):
            self._table.numbers[line, column] = number

    def put_number(self, line: int, column: int, number: float, code: str, from_1904: bool) -> None:
        text, is_date = displayed(number, code, from_1904)
        self.put(line, column, text, None if is_date else number)

    def put_error(self, line: int, column: int, text: str) -> None:
        self.put(line, column, text)
        message = f"this cell's formula gives {text[:20] or 'an error'}"
        place = self._table.place(line, column)
        self._findings.add("formula-error", message, place, "Mend the formula.")

    def put_unsaved(self, line: int, column: int) -> None:
        if self._has_unsaved:  # One remedy mends them all.
            return
        self._has_unsaved = True
        message = "this cell has a formula, but the workbook was saved without formulas' results"
        hint = "Open the workbook in a spreadsheet program, and save it again."
        place = self._table.place(line, column)
        self._findings.add("formula-error", message, place, hint, severity="error")

    def table(self) -> Table:
        for line, cells in sorted(self._rows.items()):
            self._table.add(TableRow(line, dict(sorted(cells.items()))))
        return self._table

    def _check_limits(self, line: int, column: int) -> None:
        self._table.allow_cells(self._cells, line)
        for what, count, limit in (
            ("rows", len(self._rows) - 1, limits.ROWS),
            ("columns", column + 1, limits.COLUMNS),
            ("characters in a sheet", self._characters, limits.TEXT_FILE_BYTES),
        ):
            if count > limit:
                raise limits.over_limit(what, limit, "Split the sheet.", self._table.place(line))
