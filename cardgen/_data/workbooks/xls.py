"""Excel 97-2003 files: a stream of records, each a kind, a length and that many bytes."""

import struct
from collections.abc import Iterator
from pathlib import Path

from cardgen._core.findings import Findings
from cardgen._data.table import Table
from cardgen._data.workbooks.compound_file import read_stream
from cardgen._data.workbooks.grid import Grid
from cardgen._data.workbooks.number_formats import BUILT_IN

_FORMULA, _END, _FROM_1904, _PASSWORD, _CONTINUE, _SHEET = 0x06, 0x0A, 0x22, 0x2F, 0x3C, 0x85
_PACKED_ROW, _STYLE, _STRINGS, _SHARED, _NUMBER, _LABEL = 0xBD, 0xE0, 0xFC, 0xFD, 0x203, 0x204
_TRUTH, _FORMULA_TEXT, _PACKED, _FORMAT, _BEGIN = 0x205, 0x207, 0x27E, 0x41E, 0x809
_CELL_KINDS = (_FORMULA, _PACKED_ROW, _SHARED, _NUMBER, _LABEL, _TRUTH, _PACKED)
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}


class _Record:
    """A record and its continuations, read from start to end."""

    def __init__(self, kind: int, data: bytes) -> None:
        self.kind = kind
        self.parts = [data]
        self._part = self._at = 0

    def take(self, count: int) -> bytes:
        taken = bytearray()
        while len(taken) < count:
            if self._at == len(self.parts[self._part]):
                self._part, self._at = self._part + 1, 0
            piece = self.parts[self._part][self._at : self._at + count - len(taken)]
            self._at += len(piece)
            taken += piece
        return bytes(taken)

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "little")

    def text(self, length_size: int = 2) -> str:
        left, flags = self.number(length_size), self.number(1)
        styling = (self.number(2) * 4 if flags & 8 else 0) + (self.number(4) if flags & 4 else 0)
        units = bytearray()
        while left:
            if self._at == len(self.parts[self._part]):
                flags = self.number(1)  # Each continuation says anew how wide its characters are.
            width = 2 if flags & 1 else 1
            count = min(left, max(1, (len(self.parts[self._part]) - self._at) // width))
            piece = self.take(count * width)
            units += piece if width == 2 else piece.decode("latin-1").encode("utf-16-le")
            left -= count
        self.take(styling)
        return units.decode("utf-16-le")


class XlsBook:
    def __init__(self, content: bytes, path: Path) -> None:
        self._path = path
        self._stream = read_stream(content, ["Workbook"])
        self._from_1904 = False
        self._sheets: dict[str, tuple[int, bool]] = {}
        self._strings: list[str] = []
        self._codes: dict[int, str] = dict(BUILT_IN)
        self._styles: list[int] = []
        for record in self._records(0):
            self._note(record)

    def sheet_names(self) -> list[str]:
        return list(self._sheets)

    def is_in_use(self, sheet: str) -> bool:
        start, is_visible = self._sheets[sheet]
        return is_visible and any(record.kind in _CELL_KINDS for record in self._records(start))

    def table(self, sheet: str, findings: Findings) -> Table:
        grid, line, column = Grid(self._path, sheet, findings), 1, 0
        for record in self._records(self._sheets[sheet][0]):
            if record.kind == _FORMULA_TEXT:
                grid.put(line, column, record.text())
            elif record.kind in _CELL_KINDS:
                line, column = record.number(2) + 1, record.number(2)
                self._put(grid, line, column, record)
        return grid.table()

    def _note(self, record: _Record) -> None:
        if record.kind == _PASSWORD:
            raise ValueError("locked")
        if record.kind == _FROM_1904:
            self._from_1904 = bool(record.number(2))
        elif record.kind == _SHEET:
            start, is_visible = record.number(4), record.number(2) == 0
            self._sheets[record.text(1)] = start, is_visible
        elif record.kind == _FORMAT:
            number = record.number(2)
            self._codes[number] = record.text()
        elif record.kind == _STYLE:
            self._styles.append(record.number(4) >> 16)
        elif record.kind == _STRINGS:
            self._strings = [record.text() for _ in range(record.number(8) >> 32)]

    def _put(self, grid: Grid, line: int, column: int, record: _Record) -> None:
        if record.kind in (_PACKED, _PACKED_ROW):
            for step in range((len(record.parts[0]) - 4) // 6):
                code, number = self._code(record), _unpacked(record.take(4))
                grid.put_number(line, column + step, number, code, self._from_1904)
            return
        code = self._code(record)
        if record.kind == _SHARED:
            grid.put(line, column, self._strings[record.number(4)])
        elif record.kind == _LABEL:
            grid.put(line, column, record.text())
        elif record.kind == _TRUTH:
            _put_truth(grid, line, column, *record.take(2))
        elif not (value := record.take(8)).endswith(b"\xff\xff"):
            grid.put_number(line, column, struct.unpack("<d", value)[0], code, self._from_1904)
        elif value[0] in (1, 2):
            _put_truth(grid, line, column, value[2], value[0] - 1)

    def _code(self, record: _Record) -> str:
        return self._codes.get(self._styles[record.number(2)], "General")

    def _records(self, at: int) -> Iterator[_Record]:
        """Those of the part that begins at `at`, without those of the charts inside it."""
        depth, record = 0, _Record(0, b"")
        while True:
            kind, length = struct.unpack_from("<2H", self._stream, at)
            data, at = self._stream[at + 4 : at + 4 + length], at + 4 + length
            if kind == _CONTINUE:
                record.parts.append(data)
                continue
            if depth == 1:
                yield record
            depth, record = depth + (kind == _BEGIN) - (kind == _END), _Record(kind, data)
            if depth <= 0:
                return


def _put_truth(grid: Grid, line: int, column: int, value: int, is_error: int) -> None:
    if is_error:
        grid.put_error(line, column, _ERRORS.get(value, "#N/A"))
    else:
        grid.put(line, column, "TRUE" if value else "FALSE")


def _unpacked(packed: bytes) -> float:
    """Thirty bits of an integer or of a float, perhaps in hundredths."""
    bits = int.from_bytes(packed, "little", signed=True)
    number = bits >> 2 if bits & 2 else struct.unpack("<d", struct.pack("<ii", 0, bits & ~3))[0]
    return number / 100 if bits & 1 else float(number)
