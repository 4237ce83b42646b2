"""Comma-, semicolon- and tab-separated files, as a list of cards."""

import csv
import io
import itertools
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location, Node
from cardgen._core.urgency import give_way
from cardgen._data.headings import header_index, known_names
from cardgen._data.table import DataTable, TableRow
from cardgen._data.table_cards import cards_of
from cardgen._data.table_head import Declared, has_no_headings
from cardgen._files.textfile import read_data_text, unfenced

_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t]*\n', re.IGNORECASE)
_WEB_PAGE = re.compile(r"\s*<(!doctype|html|head|\?xml)", re.IGNORECASE)
_LIKE_A_FORMULA = re.compile(r"'*[=+@-]")
"""Such a cell is written with one more apostrophe in front, to keep it text in a spreadsheet."""
_SIGNED_NUMBER = re.compile(r"[-+](?:\d*[.,])*\d+")
_SAMPLE_ROWS = 40
_SAMPLE_CHARACTERS = 200_000
_MOST_CHARACTERS_KEPT = 1_500_000
_BLANK = "\u200b\ufeff"


class Dialect(NamedTuple):
    separator: str
    quotes: bool = True


def read_csv(path: Path, findings: Findings, declared: Declared = None) -> Node:
    return parse_csv(read_data_text(path, findings), path, findings, declared)


def parse_csv(text: str, path: Path, findings: Findings, declared: Declared = None) -> Node:
    return cards_of(read_table(text, path, declared, findings)[0], declared, findings)


def read_table(
    text: str, path: Path, declared: Declared, findings: Findings
) -> tuple[DataTable, Dialect]:
    if _WEB_PAGE.match(text):
        hint = "Download the sheet again as CSV. A private sheet gives a sign-in page instead."
        raise Problem("unreadable-file", "this is a web page, not a table", hint, Location(path, 1))
    text = unfenced(text)
    if stated := _SEPARATOR_LINE.match(text):
        text, dialect = "\n" + text[stated.end() :], Dialect(stated[1])
    else:
        dialect = _likeliest_dialect(text[:_SAMPLE_CHARACTERS], path)
    try:
        return _table(text, dialect, path, declared, findings), dialect
    except Problem as problem:
        if dialect.separator != "\t" or problem.code != "csv-syntax":
            raise
    # Many programs write tab-separated text with no quoting at all, so a quote is only a quote.
    dialect = Dialect("\t", quotes=False)
    return _table(text, dialect, path, declared, findings), dialect


def _table(
    text: str, dialect: Dialect, path: Path, declared: Declared, findings: Findings
) -> DataTable:
    table, widths = DataTable(path), []
    read = _kept_rows if len(text) <= _MOST_CHARACTERS_KEPT else _rows
    for (line, cells, breaks), width in read(text, dialect, path):
        table.add(TableRow(line, cells.copy(), breaks))
        widths.append(width)
    start = table.header_index()
    is_lettered = bool(table.rows) and not start and has_no_headings(table, declared)
    first = "the first row" if is_lettered else "the header"
    for row in table.rows[start + 1 :]:
        if (width := max(row.cells) + 1) > widths[start]:
            message = f"this row has {width} cells, but {first} has {widths[start]}"
            mark = {",": "a comma", ";": "a semicolon"}.get(dialect.separator, "the separator")
            hint = f"Put quotes round text that holds {mark}, or give the column a heading."
            findings.add("csv-syntax", message, table.place(row.line), hint)
            for column in [column for column in row.cells if column >= widths[start]]:
                del row.cells[column]
    table.rows = [row for row in table.rows if row.cells]
    return table


@lru_cache(1)
def _kept_rows(text: str, dialect: Dialect, path: Path) -> list[tuple[TableRow, int]]:
    """The studio reads what it saves three times: to check it, to show it, and to edit it again."""
    return list(_rows(text, dialect, path))


def _rows(
    text: str, dialect: Dialect, path: Path, strict: bool = True
) -> Iterator[tuple[TableRow, int]]:
    """Each row that holds something, and how many cells it has, empty ones too."""
    reader = csv.reader(
        io.StringIO(text),
        delimiter=dialect.separator,
        quoting=csv.QUOTE_MINIMAL if dialect.quotes else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )
    line = 1
    try:
        for cells in reader:
            give_way()
            if len(cells) > limits.COLUMNS:
                hint = "Check that each card is on a line of its own."
                raise limits.over_limit("columns", limits.COLUMNS, hint, Location(path, line))
            filled = {
                column: trimmed[1:]
                if trimmed[0] == "'" and _LIKE_A_FORMULA.match(trimmed)
                else trimmed
                for column, cell in enumerate(cells)
                if cell and (trimmed := cell.strip()).strip(_BLANK)
            }
            if filled:
                breaks = _breaks(cells) if reader.line_num > line else None
                yield TableRow(line, filled, breaks), len(cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise _explain(error, Location(path, line)) from None


def _breaks(cells: list[str]) -> dict[int, int]:
    return {column: cell.count("\n") for column, cell in enumerate(cells) if "\n" in cell}


def _explain(error: csv.Error, place: Location) -> Problem:
    hint = 'Close every quoted cell, and double any quote inside one: "a ""big"" hat".'
    if "field limit" in str(error):
        return limits.over_limit("characters in a cell", csv.field_size_limit(), hint, place)
    if "end of data" in str(error):
        return Problem("csv-syntax", "a quote is opened in this row and never closed", hint, place)
    return Problem("csv-syntax", "a cell of this row goes on after its closing quote", hint, place)


def _likeliest_dialect(sample: str, path: Path) -> Dialect:
    separators = "\t,;" if path.suffix.lower() == ".tsv" else ",;\t"
    for separator in separators:
        if not sample.strip(f"{separator} \n"):  # As a spreadsheet saves cells that were cleared.
            return Dialect(separator)
    # A bar is common inside cells, so it has to show in the very first line.
    separators += "|" * ("|" in sample.partition("\n")[0])
    best = max(map(Dialect, separators), key=lambda dialect: _fit(sample, dialect, path))
    is_list = path.suffix.lower() == ".txt" and _is_prose(sample, best.separator)
    return Dialect("\t") if is_list and not _fit(sample, best, path)[0] else best


def _is_prose(sample: str, separator: str) -> bool:
    """Whether the commas or semicolons are those of sentences, one to a line."""
    lines = [line for line in sample.split("\n") if line.strip()][:_SAMPLE_ROWS]
    if (
        separator not in ",;"
        or "\t" in sample
        or re.search(rf"{separator}(?! |[0-9]{{3}}\b)", sample)
    ):
        return False
    counts = [line.count(separator) for line in lines]
    is_even = bool(lines) and counts.count(max(counts)) * 4 > len(lines) * 3
    return not is_even or (max(counts) == 1 and lines[0].rstrip()[-1] in ".!?")


def _fit(sample: str, dialect: Dialect, path: Path) -> tuple[int, int, int, int]:
    """How much like a table the text looks when it is split in this way."""
    rows: list[tuple[TableRow, int]] = []
    with suppress(Problem):
        rows.extend(itertools.islice(_rows(sample, dialect, path, strict=False), _SAMPLE_ROWS))
    if not rows:
        return 0, 0, 0, 0
    header, width = rows[header_index([row.cells for row, _ in rows])]
    even = sum(1 < other == width for _, other in rows)
    return known_names(header.cells), even, sum(other <= width for _, other in rows), width


def kept_as_text(cell: str) -> str:
    """As it is written, so that a spreadsheet does not take it for a formula."""
    is_formula = _LIKE_A_FORMULA.match(cell) and not _SIGNED_NUMBER.fullmatch(cell)
    return f"'{cell}" if is_formula else cell
