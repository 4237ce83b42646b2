"""Comma- and tab-separated files, as a list of cards."""

import csv
import io
from pathlib import Path

from cardgen.core import limits
from cardgen.core.findings import Findings, Problem
from cardgen.core.source import Location, Node
from cardgen.core.textfile import read_text
from cardgen.core.values import field_key
from cardgen.core.wording import excerpt


def read_csv(path: Path, findings: Findings) -> Node:
    text = read_text(path)
    rows = _rows(text, path)
    if not rows:
        return Node([], Location(path, 1))
    (header_line, header), *body = rows
    _check_header(header, Location(path, header_line), findings)
    cards = [_card(header, cells, Location(path, line), findings) for line, cells in body]
    return Node(cards, Location(path, header_line))


def _rows(text: str, path: Path) -> list[tuple[int, list[str]]]:
    """Each row that holds something, with the line that it starts on."""
    first_line = text.lstrip().partition("\n")[0]
    separator = "\t" if path.suffix.lower() == ".tsv" else max(",;\t", key=first_line.count)
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                rows.append((line, cells))
            if len(rows) > limits.ROWS:
                hint = "Split the file."
                raise limits.over_limit("rows", limits.ROWS, hint, Location(path, line))
            line = reader.line_num + 1
    except csv.Error as error:
        hint = 'Close every quoted cell, and double any quote inside one: "a ""big"" hat".'
        message = f"this row cannot be read: {error}"
        raise Problem("csv-syntax", message, hint, Location(path, line)) from None
    return rows


def _check_header(header: list[str], location: Location, findings: Findings) -> None:
    seen = set()
    for name in filter(str.strip, header):
        if field_key(name) in seen:
            message = f"two columns are called {excerpt(name)}"
            findings.add("duplicate-key", message, location, "Rename one of them.")
        seen.add(field_key(name))


def _card(header: list[str], cells: list[str], row: Location, findings: Findings) -> Node:
    if "".join(cells[len(header) :]).strip():
        message = f"this row has {len(cells)} cells, but the header has {len(header)}"
        findings.add("csv-syntax", message, row, "Put quotes round text that holds a comma.")
    fields, place = {}, row
    for name, cell in zip(header, cells + [""] * (len(header) - len(cells)), strict=False):
        if name.strip():
            fields[name] = Node(cell.strip(), place)
        if "\n" in cell:
            place = Location(row.file, (place.line or 0) + cell.count("\n"))
    return Node(fields, row)
