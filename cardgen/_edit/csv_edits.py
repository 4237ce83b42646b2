"""Edits to the cards in a CSV or TSV file."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from cardgen._core.findings import Findings
from cardgen._core.source import Location
from cardgen._core.values import field_key
from cardgen._data.csv_file import kept_as_text, read_table
from cardgen._data.table_head import Head, head_of
from cardgen._edit.source_text import CardValues, Refusal, SourceText, Splice


class CsvCards:
    def __init__(self, source: SourceText, fields: Collection[str]) -> None:
        """`fields` are the keys of the cards as read, and tell which row is the heading."""
        self._fields = fields
        self.source = source
        table, self._dialect = read_table(source.text, source.path, fields, Findings())
        self._lines = {row.line for row in table.rows}
        head = head_of(table, fields, Findings()) if table.rows else Head(None, {}, [])
        self._header, self._names = head.row, head.names
        self._columns = {field_key(name): column for column, name in self._names.items()}

    def started(self) -> "CsvCards":
        """A table with nothing in it gets a first heading, so that it can be added to."""
        if self._lines:
            return self
        return CsvCards(self.source.spliced(0, len(self.source.text), "name\n"), self._fields)

    def with_values(self, changes: Mapping[Location, CardValues]) -> SourceText:
        columns, headings, rows = dict(self._columns), dict[int, str](), {}
        for place, values in changes.items():
            row = rows[self._line(place)] = dict[int, str]()
            for (name, *parts), text in values.items():
                if parts:
                    raise Refusal(f"There is no part '{parts[0]}' at {place}.")
                if field_key(name) not in columns:
                    column = columns[field_key(name)] = max(headings or [self._last()]) + 1
                    headings[column] = name
                row[columns[field_key(name)]] = text
        if self._header:  # The other rows stay as they are: a short row ends in empty cells.
            rows[self._header.line] = headings
        splices = (splice for line, row in rows.items() for splice in self._filling(line, row))
        after = CsvCards(self.source.with_splices(splices), self._fields)
        for column, name in headings.items():
            if after._columns.get(field_key(name)) != column:
                raise Refusal(f"Add a column '{name}' to {self.source.path.name} first.")
        if len(after._lines) != len(self._lines):
            raise Refusal("That would leave a card with nothing in it. Remove the card instead.")
        return after.source

    @property
    def headings(self) -> list[str]:
        return list(self._names.values())

    def without(self, places: Iterable[Location]) -> SourceText:
        rows, size = (self._cells(self._line(place)) for place in places), len(self.source.text)
        return self.source.with_splices(
            Splice(cells[0][0], min(cells[-1][1] + 1, size), "") for cells in rows
        )

    def with_copy_below(self, place: Location) -> tuple[SourceText, Location]:
        cells, text = self._cells(self._line(place)), self.source.text
        start, end = cells[0][0], cells[-1][1]
        below = Location(place.file, text.count("\n", 0, end) + 2, place.column)
        return self.source.spliced(end, end, "\n" + text[start:end]), below

    def with_rows(self, below: Location | None, rows: Sequence[Mapping[str, object]]) -> SourceText:
        """With no place, they go at the end."""
        names = {field_key(name): name for values in rows for name in values}
        if new := [name for key, name in names.items() if key not in self._columns]:
            return CsvCards(self.with_columns(new), self._fields).with_rows(below, rows)
        end = self._cells(self._line(below) if below else max(self._lines))[-1][1]
        width = len(self._cells(self._header.line if self._header else min(self._lines)))
        lines = []
        for values in rows:
            cells = [""] * width
            for name, value in values.items():
                if not isinstance(value, str):
                    raise Refusal(f"A cell of {self.source.path.name} holds only text.")
                cells[self._columns[field_key(name)]] = self._written(value)
            lines.append("\n" + self._dialect.separator.join(cells))
        return self.source.spliced(end, end, "".join(lines))

    def with_columns(self, names: Sequence[str]) -> SourceText:
        return self._with_headings(dict(enumerate(names, self._last() + 1)))

    def with_names(self, names: Mapping[str, str]) -> SourceText:
        """New headings, by the keys of the old ones."""
        own = {self._columns[key]: name for key, name in names.items() if key in self._columns}
        return self._with_headings(own) if own else self.source

    def without_columns(self, keys: Collection[str]) -> SourceText:
        if not self._lines:
            return self.source
        gone = {self._columns[key] for key in keys if key in self._columns}
        top, splices = self._heading_line(), list[Splice]()
        for cells in (self._cells(line) for line in self._lines if line >= top):
            kept = max((at for at in range(len(cells)) if at not in gone), default=-1)
            for at in (at for at in gone if at < len(cells)):
                start, end = cells[at]  # It takes one separator with it.
                splices.append(Splice(start - (kept < at > 0), end + (at < kept), ""))
        return self.source.with_splices(splices)

    def _with_headings(self, headings: dict[int, str]) -> SourceText:
        source = self.source.with_splices(self._filling(self._heading_line(), headings))
        after = CsvCards(source, {*self._fields, *map(field_key, headings.values())})
        for column, name in headings.items():
            if after._columns.get(field_key(name)) != column:
                raise Refusal(f"{self.source.path.name} would be misread with a column '{name}'.")
        return source

    def _heading_line(self) -> int:
        if self._header is None:
            raise Refusal(f"Put a row of headings into {self.source.path.name} first.")
        return self._header.line

    def _line(self, place: Location) -> int:
        if (line := place.line or 1) not in self._lines:
            raise Refusal(f"There is no card at {place} any more.")
        return line

    def _last(self) -> int:
        """The last column of the widest row, as a new heading must claim no cell that has none."""
        self._heading_line()
        return max(len(self._cells(line)) for line in self._lines) - 1

    def _filling(self, line: int, row: dict[int, str]) -> Iterator[Splice]:
        cells = self._cells(line)
        width = len(cells)
        for column, text in sorted(row.items()):
            if column >= width:
                end, lead = cells[-1][1], self._dialect.separator * (column + 1 - width)
                yield Splice(end, end, lead + self._written(text))
                width = column + 1
                continue
            start, end = cells[column]
            old = self.source.text[start:end].lstrip(" ")
            yield Splice(end - len(old), end, self._written(text, was_quoted=old.startswith('"')))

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
        text = kept_as_text(text.strip())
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
