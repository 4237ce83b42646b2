"""Opening a workbook of any kind, and choosing its sheet."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location, Node
from cardgen._core.wording import Worded, excerpt, listed, nearest
from cardgen._data.table import DataTable
from cardgen._data.table_cards import cards_of
from cardgen._data.table_head import Declared
from cardgen._data.workbooks.archive import Archive
from cardgen._data.workbooks.ods import OdsBook
from cardgen._files.textfile import read_bytes

_XLS_MARK = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


class Book(Protocol):
    has_pictures: bool

    def sheet_names(self) -> list[str]: ...

    def is_in_use(self, sheet: str) -> bool:
        """Whether the sheet is visible and holds anything."""

    def table(self, sheet: str) -> DataTable: ...


def read_workbook(
    path: Path,
    sheet: str | None,
    written: str,
    declared: Declared,
    findings: Findings,
    colors: bool,
) -> Node:
    """`written` is the file's name as the user would write it.

    With `colors`, the colours and underlines of words are read.
    """
    with _unpacking(path):
        book = open_book(read_bytes(path), path, colors)
        table = book.table(_chosen_sheet(book, sheet, written))
    if book.has_pictures:
        message = "the pictures inside this workbook are not read"
        hint = "To print one, save it as a file beside the workbook, named after its card."
        findings.add("skipped-file", message, Location(path), hint, severity="note")
        findings.recap(f"Left out the pictures inside {path.name}. {hint}")
    return cards_of(table, declared, findings)


def sheets_in_use(path: Path) -> list[str]:
    with _unpacking(path):
        book = open_book(read_bytes(path), path, False)
        return list(filter(book.is_in_use, book.sheet_names()))


def sheet_table(path: Path, sheet: str) -> tuple[DataTable, bool]:
    """Its cells, and whether the workbook has pictures inside it."""
    with _unpacking(path):
        book = open_book(read_bytes(path), path, False)
        return book.table(sheet), book.has_pictures


@contextmanager
def _unpacking(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (Problem, ImportError, MemoryError):
        raise
    except Exception:  # The libraries meet damage with errors of every kind, even assertions.
        hint = "Open it in your spreadsheet program, and save it again without a password."
        message = "this workbook is damaged, locked, or not a workbook at all"
        raise Problem("unreadable-file", message, hint, Location(path)) from None


def is_workbook(content: bytes) -> bool:
    try:
        with _unpacking(Path()):
            return bool(open_book(content, Path()).sheet_names())
    except Problem:
        return False


@lru_cache(maxsize=1)  # Its sheets are asked for one after another.
def open_book(content: bytes, path: Path, colors: bool = False) -> Book:
    """Goes by the content, since a file's suffix is often wrong."""
    if content.startswith(_XLS_MARK):
        from cardgen._data.workbooks.xls import XlsBook

        return XlsBook(content, path, colors)
    if not content.startswith(b"PK"):
        hint = (
            "Open it in your spreadsheet program, and save it as xlsx. "
            "If it is comma- or tab-separated text, rename it to end in .csv."
        )
        raise Problem("unreadable-file", "this file is not a workbook", hint, Location(path))
    archive = Archive(content, path)
    if "content.xml" in archive:
        return OdsBook(archive, colors)
    from cardgen._data.workbooks.xlsx import XlsxBook

    return XlsxBook(archive, colors)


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
        hint += Worded(
            f' For a deck from each: cardgen new my-game --from "{written}"',
            " For a deck from each, drop the workbook on Home.",
        )
    raise Problem("which-sheet", f"{message}. It has: {listed(names, 100)}", hint)
