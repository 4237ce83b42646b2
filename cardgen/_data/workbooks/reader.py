"""Opening a workbook of any kind, and choosing its sheet."""

import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol
from xml.parsers.expat import ExpatError

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location, Node
from cardgen._core.textfile import read_bytes
from cardgen._core.wording import excerpt, listed, nearest
from cardgen._data.table import Table, cards_of
from cardgen._data.workbooks.archive import Archive
from cardgen._data.workbooks.compound_file import SIGNATURE
from cardgen._data.workbooks.ods import OdsBook
from cardgen._data.workbooks.xls import XlsBook
from cardgen._data.workbooks.xlsx import XlsxBook

# All the ways in which bytes that are not what they claim to be can fail to unpack.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error, ExpatError, EOFError, OSError),
    *(LookupError, ValueError, ArithmeticError, RuntimeError),
)


class Book(Protocol):
    def sheet_names(self) -> list[str]: ...

    def is_in_use(self, sheet: str) -> bool:
        """Whether the sheet is visible and holds anything."""

    def table(self, sheet: str, findings: Findings) -> Table: ...


def read_workbook(path: Path, sheet: str | None, written: str, findings: Findings) -> Node:
    """`written` is the file's name as the user would write it."""
    with _unpacking(path):
        book = open_book(read_bytes(path), path)
        table = book.table(_chosen_sheet(book, sheet, written), findings)
    return cards_of(table, findings)


def sheets_in_use(path: Path) -> list[str]:
    with _unpacking(path):
        book = open_book(read_bytes(path), path)
        return list(filter(book.is_in_use, book.sheet_names()))


@contextmanager
def _unpacking(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        hint = "Open it in your spreadsheet program, and save it again without a password."
        message = "this workbook is damaged, locked, or not a workbook at all"
        raise Problem("unreadable-file", message, hint, Location(path)) from None


def is_workbook(content: bytes) -> bool:
    try:
        return bool(open_book(content, Path()).sheet_names())
    except (*_DAMAGE, Problem):
        return False


def open_book(content: bytes, path: Path) -> Book:
    """Goes by the content, since a file's suffix is often wrong."""
    if content.startswith(SIGNATURE):
        return XlsBook(content, path)
    if not content.startswith(b"PK"):
        hint = "If it is comma- or tab-separated text, rename it to end in .csv."
        raise Problem("unreadable-file", "this file is not a workbook", hint, Location(path))
    archive = Archive(content, path)
    return OdsBook(archive) if "content.xml" in archive else XlsxBook(archive)


def _chosen_sheet(book: Book, wanted: str | None, written: str) -> str:
    names = book.sheet_names()
    if wanted is None:
        names = [name for name in names if book.is_in_use(name)] or names[:1]
        if len(names) == 1:
            return names[0]
        message = f"this workbook has {len(names)} sheets, and none is named"
        example = next((name for name in names if "card" in name.casefold()), names[0])
    else:
        alike = [name for name in names if name.strip().casefold() == wanted.strip().casefold()]
        if alike:
            return wanted if wanted in names else alike[0]
        message = f"this workbook has no sheet called {excerpt(wanted)}"
        example = nearest(wanted, names) or names[0]
    hint = f'Which one holds the cards? Name it after a #, as in "{written}#{example}".'
    if wanted is None:
        hint += f' For a deck from each: cardgen new my-game --from "{written}"'
    raise Problem("which-sheet", f"{message}. It has: {listed(names, 100)}", hint)
