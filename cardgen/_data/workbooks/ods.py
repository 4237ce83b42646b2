"""OpenDocument spreadsheets, which keep each cell's displayed text beside its value."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.findings import Findings
from cardgen._core.source import Location
from cardgen._core.values import show
from cardgen._data.table import Table
from cardgen._data.workbooks.archive import Archive, Event
from cardgen._data.workbooks.grid import Grid

_CELLS = ("table-cell", "covered-table-cell")
_INSERTS = {"line-break": "\n", "tab": "\t", "/p": "\n"}
_MOST_SPACES = 100


class _Run(NamedTuple):
    """A cell and its repeats, which are not written out until its sheet is wanted."""

    lines: range
    columns: range
    text: str
    attributes: dict[str, str]


class OdsBook:
    def __init__(self, archive: Archive) -> None:
        self._path = archive.path
        self._sheets: dict[str, list[_Run]] = {}
        self._hidden: set[str] = set()
        style, hiding_styles = "", set()
        events = archive.events("content.xml")
        for tag, found, _ in events:
            if tag == "style":
                style = found.get("style:name", "")
            elif tag == "table-properties" and found.get("table:display") == "false":
                hiding_styles.add(style)
            elif tag == "table":
                name = found.get("table:name", f"Sheet{len(self._sheets) + 1}")
                self._sheets[name] = self._runs(events)
                if found.get("table:style-name") in hiding_styles:
                    self._hidden.add(name)

    def sheet_names(self) -> list[str]:
        return list(self._sheets)

    def is_in_use(self, sheet: str) -> bool:
        return sheet not in self._hidden and bool(self._sheets[sheet])

    def table(self, sheet: str, findings: Findings) -> Table:
        grid, runs = Grid(self._path, sheet, findings), self._sheets[sheet]
        self._allow(sum(len(run.lines) * len(run.columns) for run in runs))
        for lines, columns, text, found in runs:
            is_amount = found.get("office:value-type") in ("float", "currency")
            number = float(found["office:value"]) if is_amount and "office:value" in found else None
            if not text:
                grid.put_unsaved(lines[0], columns[0])
            elif found.get("calcext:value-type") == "error":
                grid.put_error(lines[0], columns[0], text)
            for line in lines:
                for column in columns:
                    grid.put(line, column, text, number)
        return grid.table()

    def _runs(self, events: Iterator[Event]) -> list[_Run]:
        runs, lines, columns = [], range(1, 1), range(0)
        for tag, found, _ in events:
            if tag == "/table":
                break
            if tag == "table-row":
                lines, columns = _next(lines, found.get("table:number-rows-repeated")), range(0)
            elif tag in _CELLS:
                columns = _next(columns, found.get("table:number-columns-repeated"))
                typed = _text(events, f"/{tag}")
                text = typed.strip() or _bare_value(found)
                is_unsaved = "table:formula" in found and not typed
                if text or (is_unsaved and "office:value-type" not in found):
                    runs.append(_Run(lines, columns, text, found))
                    self._allow(len(runs))
        return runs

    def _allow(self, cells: int) -> None:
        if cells > limits.CELLS:
            raise limits.over_limit("cells", limits.CELLS, "Split the sheet.", Location(self._path))


def _next(previous: range, repeats: str | None) -> range:
    return range(previous.stop, previous.stop + max(1, int(repeats or 1)))


def _text(events: Iterator[Event], end: str) -> str:
    pieces, in_comment, in_paragraph = [], False, False
    for tag, found, text in events:
        if tag == end:
            break
        if tag in ("annotation", "/annotation"):
            in_comment = tag == "annotation"
        elif not in_comment and (in_paragraph or tag == "p"):
            in_paragraph = tag != "/p"
            spaces = min(int(found.get("text:c", 1)), _MOST_SPACES) if tag == "s" else 0
            pieces.append(text or _INSERTS.get(tag, " " * spaces))
    return "".join(pieces)


def _bare_value(found: dict[str, str]) -> str:
    """For files written by a script, which may leave the displayed text out."""
    if "office:value" in found:
        number, is_share = float(found["office:value"]), found["office:value-type"] == "percentage"
        return f"{show(number * 100)}%" if is_share else show(number)
    kinds = (f"office:{kind}-value" for kind in ("string", "date", "time"))
    text = next((found[kind] for kind in kinds if kind in found), "")
    return text or found.get("office:boolean-value", "").upper()
