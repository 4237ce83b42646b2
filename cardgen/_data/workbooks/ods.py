"""OpenDocument spreadsheets, which keep each cell's displayed text beside its value."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.source import Location
from cardgen._core.values import show
from cardgen._data.table import DataTable
from cardgen._data.workbooks.archive import Archive, Event
from cardgen._data.workbooks.grid import CellGrid
from cardgen._data.workbooks.ods_styles import Styles
from cardgen._data.workbooks.styled_text import Run

_CELLS = ("table-cell", "covered-table-cell")
_INSERTS = {"line-break": "\n", "tab": "\t"}
# What floats over a sheet, or is said about a cell, is no part of its data.
_FLOATING = ("shapes", "annotation", "ruby-text", "note", "frame", "custom-shape")
_MOST_SPACES = 100


class _Block(NamedTuple):
    """A cell and its repeats, which are not written out until its sheet is wanted."""

    lines: range
    columns: range
    pieces: list[tuple[str, tuple[str, ...]]]
    """Its text, each piece with the names of the styles of the spans round it."""
    attributes: dict[str, str]
    row: dict[str, str]


@dataclass
class _OdsSheet:
    style: str
    blocks: list[_Block] = field(default_factory=list)
    columns: list[tuple[range, dict[str, str]]] = field(default_factory=list)


class OdsBook:
    def __init__(self, archive: Archive, colors: bool) -> None:
        self._path = archive.path
        self.has_pictures = archive.has_pictures()
        self._sheets: dict[str, _OdsSheet] = {}
        self._styles = Styles(colors)
        for event in archive.events("styles.xml") if "styles.xml" in archive else ():
            self._styles.take(event)
        events = archive.events("content.xml")
        for event in events:
            if event.tag == "table":
                name = event.attributes.get("table:name", f"Sheet{len(self._sheets) + 1}")
                self._sheets[name] = _OdsSheet(event.attributes.get("table:style-name", ""))
                self._read(self._sheets[name], events)
            else:
                self._styles.take(event)

    def sheet_names(self) -> list[str]:
        return list(self._sheets)

    def is_in_use(self, sheet: str) -> bool:
        found = self._sheets[sheet]
        return not self._styles.hides(found.style) and bool(found.blocks)

    def table(self, sheet: str) -> DataTable:
        grid, found = CellGrid(self._path, sheet), self._sheets[sheet]
        self._allow(sum(len(block.lines) * len(block.columns) for block in found.blocks))
        column_styles = {}
        for columns, attributes in found.columns:
            style = attributes.get("table:default-cell-style-name", "")
            column_styles.update(dict.fromkeys(columns[: limits.COLUMNS], style))
            if _is_hidden(attributes):
                grid.hide_columns(columns)
        for block in found.blocks:
            own = block.attributes.get("table:style-name")
            own = own or block.row.get("table:default-cell-style-name")
            for column in block.columns:
                style = own or column_styles.get(column, "")
                runs = [(text, self._styles.of(style, spans)) for text, spans in block.pieces]
                for line in block.lines:
                    _put(grid, line, column, runs, block)
        return grid.table()

    def _read(self, sheet: _OdsSheet, events: Iterator[Event]) -> None:
        lines, columns, declared, row = range(1, 1), range(0), range(0), {}
        for tag, found, _ in events:
            if tag == "/table":
                break
            if tag in _FLOATING:
                _skip(events)
            elif tag == "table-column" and declared.stop < limits.COLUMNS:
                declared = _next(declared, found.get("table:number-columns-repeated"))
                sheet.columns.append((declared, found))
            elif tag == "table-row":
                lines = _next(lines, found.get("table:number-rows-repeated"))
                columns, row = range(0), found
            elif tag in _CELLS:
                columns = _next(columns, found.get("table:number-columns-repeated"))
                pieces = _pieces(events)
                if not any(text.strip() for text, _ in pieces):
                    pieces = [(text, ())] if (text := _bare_value(found)) else pieces[:1]
                if any(text.strip() for text, _ in pieces) or _is_unsaved(found, pieces):
                    sheet.blocks.append(_Block(lines, columns, pieces, found, row))
                    self._allow(len(sheet.blocks))

    def _allow(self, cells: int) -> None:
        if cells > limits.CELLS:
            raise limits.over_limit("cells", limits.CELLS, "Split the sheet.", Location(self._path))


def _put(grid: CellGrid, line: int, column: int, runs: list[Run], block: _Block) -> None:
    found, text = block.attributes, "".join(text for text, _ in runs)
    if formula := found.get("table:formula"):
        grid.mark_formula(line, column, formula, is_saved=bool(runs))
    if not runs:
        return
    if found.get("calcext:value-type") == "error":
        grid.put_error(line, column, text, runs[0][1])
    elif found.get("office:value-type") in ("float", "currency") and "office:value" in found:
        grid.put(line, column, text, runs[0][1], float(found["office:value"]))
    else:
        grid.put_text(line, column, runs)
    lines = _next(range(line), found.get("table:number-rows-spanned"))
    columns = _next(range(column), found.get("table:number-columns-spanned"))
    if len(lines) > 1 or len(columns) > 1:
        grid.merge(lines, columns)
    if _is_hidden(block.row):
        grid.hide_row(line)


def _next(previous: range, repeats: str | None) -> range:
    return range(previous.stop, previous.stop + max(1, int(repeats or 1)))


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("table:visibility", "visible") != "visible"


def _is_unsaved(found: dict[str, str], pieces: object) -> bool:
    return "table:formula" in found and not pieces and "office:value-type" not in found


def _pieces(events: Iterator[Event]) -> list[tuple[str, tuple[str, ...]]]:
    """The text of the cell's own paragraphs. A shape that is anchored to it has its own."""
    pieces: list[tuple[str, tuple[str, ...]]] = []
    spans: list[str] = []
    for tag, found, text in events:
        if not tag:
            pieces += [(text, tuple(spans))] if spans else []
        elif tag[0] == "/":
            if not spans:
                break
            spans.pop()
            pieces += [] if spans else [("\n", ())]
        elif tag in _FLOATING or not (spans or tag in ("p", "h")):
            _skip(events)
        else:
            spaces = min(int(found.get("text:c", 1)), _MOST_SPACES) if tag == "s" else 0
            if insert := _INSERTS.get(tag, " " * spaces):
                pieces.append((insert, tuple(spans)))
            spans.append(found.get("text:style-name", ""))
    return pieces


def _skip(events: Iterator[Event]) -> None:
    """To the end of the element that has just begun."""
    depth = 1
    while depth:
        tag = next(events).tag
        depth += 0 if not tag else -1 if tag[0] == "/" else 1


def _bare_value(found: dict[str, str]) -> str:
    """For files written by a script, which may leave the displayed text out."""
    if "office:value" in found:
        number, is_share = float(found["office:value"]), found["office:value-type"] == "percentage"
        return f"{show(number * 100)}%" if is_share else show(number)
    kinds = (f"office:{kind}-value" for kind in ("string", "date", "time"))
    text = next((found[kind] for kind in kinds if kind in found), "")
    return text or found.get("office:boolean-value", "").upper()
