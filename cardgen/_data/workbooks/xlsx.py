"""Excel's xlsx. Calamine is no use here: it drops number formats, and fills in sparse sheets."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.findings import Findings
from cardgen._data.table import Table
from cardgen._data.workbooks.archive import Archive, Event
from cardgen._data.workbooks.grid import Grid
from cardgen._data.workbooks.number_formats import BUILT_IN

_ESCAPE = re.compile(r"_x(00[0-7][0-9A-Fa-f])_")


class _Cell(NamedTuple):
    line: int
    column: int
    kind: str
    style: int
    text: str
    has_formula: bool


class XlsxBook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._from_1904 = False
        self._parts: dict[str, str] = {}
        self._hidden: set[str] = set()
        targets = {
            found["Id"]: posixpath.normpath(posixpath.join("/xl", found["Target"])).lstrip("/")
            for tag, found, _ in archive.events("xl/_rels/workbook.xml.rels")
            if tag == "Relationship"
        }
        for tag, found, _ in archive.events("xl/workbook.xml"):
            if tag == "workbookPr" and "date1904" in found:
                self._from_1904 = found["date1904"] in ("1", "true")
            elif tag == "sheet":
                link = [value for key, value in found.items() if key.endswith(":id")]
                self._parts[found["name"]] = targets[link[0]]
                if found.get("state", "visible") != "visible":
                    self._hidden.add(found["name"])

    def sheet_names(self) -> list[str]:
        return list(self._parts)

    def is_in_use(self, sheet: str) -> bool:
        return sheet not in self._hidden and any(cell.text for cell in self._cells(sheet))

    def table(self, sheet: str, findings: Findings) -> Table:
        grid = Grid(self._archive.path, sheet, findings)
        for line, column, kind, style, text, has_formula in self._cells(sheet):
            if not text:
                if has_formula and kind == "n":
                    grid.put_unsaved(line, column)
            elif kind == "n":
                code = self._formats[style] if style < len(self._formats) else "General"
                grid.put_number(line, column, float(text), code, self._from_1904)
            elif kind == "s":
                grid.put(line, column, self._strings[int(text)])
            elif kind == "b":
                grid.put(line, column, "TRUE" if text in ("1", "true") else "FALSE")
            elif kind == "e":
                grid.put_error(line, column, text)
            else:
                grid.put(line, column, text.removesuffix("T00:00:00") if kind == "d" else text)
        return grid.table()

    def _cells(self, sheet: str) -> Iterator[_Cell]:
        line, column = 0, -1
        events = self._archive.events(self._parts[sheet])
        for tag, found, _ in events:
            if tag == "row":
                line, column = int(found.get("r", line + 1)), -1
            elif tag == "c":
                column = _column(found["r"].rstrip("0123456789")) if "r" in found else column + 1
                text, has_formula = _content(events, "/c")
                kind, style = found.get("t", "n"), int(found.get("s", 0))
                yield _Cell(line, column, kind, style, text, has_formula)

    @cached_property
    def _strings(self) -> list[str]:
        strings, events = [], self._archive.events("xl/sharedStrings.xml")
        for event in events:
            if event.tag == "si":
                strings.append(_content(events, "/si")[0])
                if len(strings) > limits.CELLS:
                    raise limits.over_limit("cells", limits.CELLS, "Split the workbook.")
        return strings

    @cached_property
    def _formats(self) -> list[str]:
        """Each cell style's number format."""
        codes, formats, in_cell_styles = dict(BUILT_IN), [], False
        has_styles = "xl/styles.xml" in self._archive
        for tag, found, _ in self._archive.events("xl/styles.xml") if has_styles else ():
            if tag == "numFmt":
                codes[int(found["numFmtId"])] = found["formatCode"]
            elif tag in ("cellXfs", "/cellXfs"):
                in_cell_styles = tag == "cellXfs"
            elif tag == "xf" and in_cell_styles:
                formats.append(codes.get(int(found.get("numFmtId", 0)), "General"))
        return formats


def _content(events: Iterator[Event], end: str) -> tuple[str, bool]:
    """The text up to the tag `end`, without its reading aids, and whether it had a formula."""
    pieces, inside, has_formula, is_phonetic = [], "", False, False
    for tag, _, text in events:
        if tag == end:
            break
        if tag:
            inside = tag
            has_formula = has_formula or tag == "f"
            is_phonetic = tag == "rPh" or (is_phonetic and tag != "/rPh")
        elif inside in ("v", "t") and not is_phonetic:
            pieces.append(text)
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), "".join(pieces)), has_formula


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError("not a column")
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1])) - 1
