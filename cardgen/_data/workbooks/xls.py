"""Excel's older xls, through xlrd."""

import io
import itertools
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import xlrd
from xlrd.biffh import XL_FORMULA_OPCODES
from xlrd.compdoc import CompDoc

from cardgen._data.table import DataTable
from cardgen._data.workbooks.grid import CellGrid
from cardgen._data.workbooks.number_formats import BUILT_IN
from cardgen._data.workbooks.styled_text import PLAIN, Run, Style, marking_of, style_of

_NOTHING = (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)
_SHIFTS = {1: "sup", 2: "sub"}


class XlsBook:
    def __init__(self, content: bytes, path: Path, colors: bool) -> None:
        self._path = path
        self.has_pictures = b"\x89PNG\r\n" in content or b"JFIF\0" in content
        _refuse_circles(content)
        self._book: Any = xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            # Some programs let the file's parts overlap, which does no harm.
            ignore_workbook_corruption=True,
        )
        self._fonts = {
            font.font_index: style_of(
                font.weight > 550, font.italic, font.struck_out, _SHIFTS.get(font.escapement)
            )
            for font in self._book.font_list
        }
        for font in self._book.font_list if colors else ():
            color = self._book.colour_map.get(font.colour_index)
            self._fonts[font.font_index] |= marking_of(font.underline_type, color)

    def sheet_names(self) -> list[str]:
        return list(self._book.sheet_names())

    def is_in_use(self, sheet: str) -> bool:
        loaded, _ = self._load(sheet)
        return not loaded.visibility and any(_filled(loaded))

    def table(self, sheet: str) -> DataTable:
        grid, (loaded, formulas) = CellGrid(self._path, sheet), self._load(sheet)
        for row, column in _filled(loaded):
            self._put(grid, loaded, row, column)
        for row, column in formulas:
            grid.mark_formula(row + 1, column, "")
        for top, bottom, left, right in loaded.merged_cells:
            grid.merge(range(top + 1, bottom + 1), range(left, right))
        for row, info in loaded.rowinfo_map.items():
            if info.hidden:
                grid.hide_row(row + 1)
        for column, info in loaded.colinfo_map.items():
            if info.hidden or not info.width:
                grid.hide_columns(range(column, column + 1))
        return grid.table()

    def _load(self, sheet: str) -> tuple[Any, list[tuple[int, int]]]:
        """The sheet, and where its formulas are. xlrd forgets that, so its reading is overheard."""
        book, formulas = self._book, []

        def next_record() -> Any:
            kind, _, data = record = type(book).get_record_parts(book)
            if kind in XL_FORMULA_OPCODES:
                formulas.append(struct.unpack_from("<HH", data))
            return record

        book.get_record_parts = next_record
        loaded = book.sheet_by_name(sheet)
        if book.on_demand:
            book.unload_sheet(sheet)
        return loaded, formulas

    def _put(self, grid: CellGrid, sheet: Any, row: int, column: int) -> None:
        kind, value, line = sheet.cell_type(row, column), sheet.cell_value(row, column), row + 1
        cell = self._book.xf_list[sheet.cell_xf_index(row, column)]
        style, code = self._fonts.get(cell.font_index, PLAIN), self._code(cell.format_key)
        if kind == xlrd.XL_CELL_TEXT:
            changes = sheet.rich_text_runlist_map.get((row, column), [])
            grid.put_text(line, column, self._runs(value, style, changes), code)
        elif kind == xlrd.XL_CELL_BOOLEAN:
            grid.put(line, column, "TRUE" if value else "FALSE", style)
        elif kind == xlrd.XL_CELL_ERROR:
            grid.put_error(line, column, xlrd.error_text_from_code.get(value, "#N/A"), style)
        else:
            grid.put_number(line, column, value, style, code, bool(self._book.datemode))

    def _code(self, key: int) -> str:
        """Where the file gives no format, xlrd fills in an American one."""
        known = self._book.format_map.get(key)
        return str(known.format_str) if known in self._book.format_list else BUILT_IN.get(key, "")

    def _runs(self, text: str, style: Style, changes: list[tuple[int, int]]) -> list[Run]:
        """The file counts an emoji as two letters."""
        units = text.encode("utf-16-le")
        starts = [(0, style), *((at * 2, self._fonts.get(font, style)) for at, font in changes)]
        return [
            (units[start:end].decode("utf-16-le"), own)
            for (start, own), (end, _) in itertools.pairwise([*starts, (len(units), style)])
        ]


def _filled(sheet: Any) -> Iterator[tuple[int, int]]:
    for row in range(sheet.nrows):
        kinds = enumerate(sheet.row_types(row))
        yield from ((row, column) for column, kind in kinds if kind not in _NOTHING)


def _refuse_circles(content: bytes) -> None:
    """In a small file that is damaged, xlrd would follow a circle of sectors for ever."""
    container: Any = CompDoc(content, io.StringIO(), ignore_workbook_corruption=True)
    for entry in container.dirlist:
        if entry.name.lower() in ("workbook", "book") and (
            entry.tot_size < container.min_size_std_stream
        ):
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("the sectors run in a circle")
                seen.add(sector)
                sector = container.SSAT[sector]
