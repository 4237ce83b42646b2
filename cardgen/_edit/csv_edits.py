"""Edits to a card in a CSV or TSV file."""

import re
from collections.abc import Collection, Sequence

from cardgen._core.findings import Findings
from cardgen._core.source import Location
from cardgen._core.values import field_key
from cardgen._data.csv_file import LIKE_A_FORMULA, read_table
from cardgen._data.table_head import head_of
from cardgen._edit.source_text import Refusal, SourceText

_SIGNED_NUMBER = re.compile(r"[-+]\d+([.,]\d+)?")


class CsvCard:
    def __init__(self, source: SourceText, place: Location, fields: Collection[str]) -> None:
        """`fields` are the keys of the card as it was read, and tell which row is the heading."""
        self._fields = fields
        self.source = source
        self.line = place.line or 1
        self._place = place
        table, self._dialect = read_table(source.text, source.path, fields, Findings())
        self._lines = [row.line for row in table.rows]
        if self.line not in self._lines:
            raise Refusal(f"There is no card at {place} any more.")
        self._header, names, _ = head_of(table, fields, Findings())
        self._columns = {field_key(name): column for column, name in names.items()}

    def with_value(self, path: Sequence[str], text: str) -> "CsvCard":
        (name,) = path
        if field_key(name) not in self._columns:
            return self._with_column(name).with_value(path, text)
        column, cells = self._columns[field_key(name)], self._cells(self.line)
        if column >= len(cells):
            end, lead = cells[-1][1], self._dialect.separator * (column + 1 - len(cells))
            return self._spliced(end, end, lead + self._written(text))
        start, end = cells[column]
        old = self.source.text[start:end]
        start += len(old) - len(old.lstrip(" "))
        new = self._written(text, was_quoted=old.lstrip(" ").startswith('"'))
        return self._spliced(start, end, new)

    def removed(self) -> SourceText:
        cells = self._cells(self.line)
        return self.source.spliced(cells[0][0], min(cells[-1][1] + 1, len(self.source.text)), "")

    def followed_by(self, fields: dict[str, str] | None) -> "CsvCard":
        """A new card below this one, with these fields, or else a copy."""
        cells, text = self._cells(self.line), self.source.text
        start, end = cells[0][0], cells[-1][1]
        row = [""] * len(self._cells(self._header.line if self._header else self._lines[0]))
        for name, value in (fields or {}).items():
            row[self._columns[field_key(name)]] = self._written(value)
        new = self._dialect.separator.join(row) if fields else text[start:end]
        line = text.count("\n", 0, end) + 2
        return self._spliced(end, end, "\n" + new, Location(self._place.file, line))

    def _spliced(self, start: int, end: int, new: str, place: Location | None = None) -> "CsvCard":
        return CsvCard(self.source.spliced(start, end, new), place or self._place, self._fields)

    def _with_column(self, name: str) -> "CsvCard":
        """The other rows stay as they are: a short row reads as empty in its last cells."""
        if self._header is None:
            raise Refusal(f"Put a row of headings into {self.source.path.name} first.")
        cells = self._cells(self._header.line)
        # Beyond the widest row, or the heading would claim cells that have none.
        widest = max(len(self._cells(line)) for line in self._lines)
        end, lead = cells[-1][1], self._dialect.separator * (widest + 1 - len(cells))
        wider = self._spliced(end, end, lead + self._written(name))
        if field_key(name) not in wider._columns:
            raise Refusal(f"Add a column '{name}' to {self.source.path.name} first.")
        return wider

    def _cells(self, line: int) -> list[tuple[int, int]]:
        """Where each cell of a row starts and ends, with its quotes and padding."""
        text, separator = self.source.text, self._dialect.separator
        quoted = r'(?: *"[^"]*(?:""[^"]*)*")?' if self._dialect.quotes else ""
        cell, cells = re.compile(rf"{quoted}[^{re.escape(separator)}\n]*"), []
        start = self.source.offset(line)
        while match := cell.match(text, start):
            cells.append(match.span())
            if not text.startswith(separator, match.end()):
                break
            start = match.end() + 1
        return cells

    def _written(self, text: str, was_quoted: bool = False) -> str:
        text = text.strip()
        if LIKE_A_FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text):
            text = "'" + text
        if not self._dialect.quotes:
            if re.search("[\t\n]", text):
                raise Refusal(
                    f"{self.source.path.name} has no quoting. For a new line, write <br>."
                )
            return text
        # Every usual separator is quoted, in case a spreadsheet splits on another than this file's.
        needs_quotes = (
            was_quoted or re.search(r'[",;\t\n]', text) or self._dialect.separator in text
        )
        return '"' + text.replace('"', '""') + '"' if needs_quotes else text
