"""Gathers a sheet's cells, in any order, into a table."""

import bisect
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from cardgen._core import limits
from cardgen._core.accents import as_read
from cardgen._core.values import as_number
from cardgen._data.table import DataTable, TableRow
from cardgen._data.workbooks.number_formats import displayed, displayed_text
from cardgen._data.workbooks.styled_text import PLAIN, Run, Style, wording_of

_FIGURE = re.compile(r"[^%:/]*[0-9][^%:/]*")
_SUMMING = re.compile(r"\b(?:SUM|SUBTOTAL|AVERAGE|COUNT|MIN|MAX|MEDIAN)[A-Z]*\(")
_ROWS_SPANNED = re.compile(r"[A-Z]\$?([0-9]{1,7}):\.?\$?[A-Z]+\$?([0-9]{1,7})|\[[^.$\]]+\]")
_LONGEST_FORMULA = 8192


class CellGrid:
    """Lines count from 1, and columns from 0."""

    def __init__(self, path: Path, sheet: str) -> None:
        self._table = DataTable(path, sheet)
        self._marks = self._table.marks
        self._rows: dict[int, dict[int, str]] = defaultdict(dict)
        self._cells = 0
        self._characters = 0

    def put(
        self, line: int, column: int, text: str, style: Style = PLAIN, number: float | None = None
    ) -> None:
        """`number` is what a cell that is displayed as 1,200 or $3 stands for."""
        if not (text := _with_line_feeds(text).strip()):
            return
        self._rows[line][column] = text
        self._cells += 1
        self._characters += len(text)
        self._check_limits(line, column)
        if "struck" in style:
            self._marks.struck_cells.add((line, column))
        if number is not None and as_number(text) is None and _FIGURE.fullmatch(text[:100]):
            self._marks.numbers[line, column] = number

    def put_text(self, line: int, column: int, runs: Sequence[Run], code: str = "") -> None:
        """`code` is the cell's number format, which may put words round text too."""
        whole = "".join(text for text, _ in runs)
        styles = {style for text, style in runs if text.strip()}
        if len(styles) < 2 or all("struck" in style for style in styles):
            shown = displayed_text(whole, code) if styles else ""
            self.put(line, column, shown, next(iter(styles), PLAIN))
            return
        # Styled text is worked on letter by letter, so it weighs more.
        self._characters += 10 * len(whole)
        self._check_limits(line, column)
        text, markup, struck = wording_of([(_with_line_feeds(t), style) for t, style in runs])
        self.put(line, column, text)
        if markup and as_number(text) is None:
            self._marks.markup[line, column] = as_read(markup, self._table.path)
        if struck:
            self._marks.struck_words[line, column] = struck

    def put_number(
        self, line: int, column: int, number: float, style: Style, code: str, from_1904: bool
    ) -> None:
        text, is_date = displayed(number, code, from_1904)
        self.put(line, column, text, style, None if is_date else number)

    def put_error(self, line: int, column: int, text: str, style: Style) -> None:
        self.put(line, column, text, style)
        self._marks.errors.add((line, column))

    def mark_formula(self, line: int, column: int, formula: str, is_saved: bool = True) -> None:
        marks, formula = self._marks, formula[:_LONGEST_FORMULA].upper()
        marks.formulas.add((line, column))
        self._table.allow_cells(len(marks.formulas), line)
        if not is_saved:
            marks.unsaved.add((line, column))
        spans = _ROWS_SPANNED.findall(formula) if _SUMMING.search(formula) else ()
        # A name in brackets is a whole column of one of Excel's tables.
        if any(int(top) < int(end) < line if top else "@" not in formula for top, end in spans):
            marks.sums.add((line, column))

    def merge(self, lines: range, columns: range) -> None:
        self._marks.merges.append((lines, columns))
        self._table.allow_cells(len(self._marks.merges), lines.start)

    def hide_row(self, line: int) -> None:
        self._marks.hidden_rows.add(line)

    def hide_columns(self, columns: range) -> None:
        start, stop = max(0, columns.start), min(columns.stop, limits.COLUMNS)
        self._marks.hidden_columns |= (1 << max(0, stop - start)) - 1 << min(start, limits.COLUMNS)

    def table(self) -> DataTable:
        lines = sorted(self._rows)
        for merged_lines, columns in self._marks.merges:
            first, end = (
                bisect.bisect_left(lines, n) for n in (merged_lines.start, merged_lines.stop)
            )
            self._fill_down(lines[first:end], merged_lines.start, columns)
        for line in lines:
            self._table.add(TableRow(line, dict(sorted(self._rows[line].items()))))
        return self._table

    def _fill_down(self, lines: list[int], top: int, columns: range) -> None:
        """Each row beside a merged cell gets its value, but only once: in the first column."""
        column = columns.start
        text = self._rows.get(top, {}).get(column)
        for line in lines:
            cells = self._rows[line]
            self._cells += min(len(cells), len(columns)) or 1
            self._check_limits(line, column)
            # A merged cell can keep what it covers, unseen.
            for covered in [c for c in min(cells, columns, key=len) if c in columns]:
                if (line, covered) != (top, column):
                    cells.pop(covered, None)
            if text and line != top and cells:
                self.put(line, column, text)
                self._marks.copy((top, column), (line, column))

    def _check_limits(self, line: int, column: int) -> None:
        self._table.allow_cells(self._cells, line)
        for what, count, limit in (
            ("rows", len(self._rows) - 1, limits.ROWS),
            ("columns", column + 1, limits.COLUMNS),
            ("characters in a sheet", self._characters, limits.TEXT_FILE_BYTES),
        ):
            if count > limit:
                raise limits.over_limit(what, limit, "Split the sheet.", self._table.place(line))


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
