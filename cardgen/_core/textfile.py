"""Reading text in the encodings that editors and spreadsheets save."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location
from cardgen._core.wording import excerpt

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAVE_AGAIN = "Save it again as UTF-8 text (in Excel: CSV UTF-8)."


class TextFile(NamedTuple):
    """A file's text, with line feeds for line endings, and what it takes to write it back."""

    text: str
    encoding: str
    byte_order_mark: bytes
    newline: str


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > limits.TEXT_FILE_BYTES:
            hint = "Split it into smaller files."
            raise limits.over_limit("bytes in a file", limits.TEXT_FILE_BYTES, hint, Location(path))
        return path.read_bytes()
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        hint = "Close it in other programs, and check its permissions."
        raise Problem("unreadable-file", message, hint, Location(path)) from None


def read_text(path: Path) -> str:
    """The file's text, with every line ending turned into a line feed."""
    return read_text_file(path).text


def read_data_text(path: Path, findings: Findings) -> str:
    """As `read_text`, with a note if the encoding had to be assumed."""
    text, encoding, _, _ = read_text_file(path)
    if encoding == "cp1252" and (letter := re.search("[^\0-\x7f]", text)):
        word = text[max(0, letter.start() - 15) : letter.end() + 15]
        message = f"this file is not UTF-8, so it is read as Western European: {excerpt(word)}"
        place = Location(path, text.count("\n", 0, letter.start()) + 1)
        findings.add("assumed-encoding", message, place, f"Are letters wrong? {_SAVE_AGAIN}")
    return text


def read_text_file(path: Path) -> TextFile:
    return decode(read_bytes(path), path)


def decode(data: bytes, path: Path) -> TextFile:
    if data.startswith(_WORKBOOK_MARKS):
        hint = "If it is a workbook, rename it to end in .xlsx, .xls or .ods."
        raise Problem("unreadable-file", "this is not a text file", hint, Location(path))
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding = _MARKS.get(mark) or _unmarked_encoding(data)
    try:
        text = data[len(mark) :].decode(encoding)
    except UnicodeError as error:
        if encoding == "utf-8" and isinstance(error, UnicodeDecodeError):
            message = "this line is in another encoding than the rest of the file"
            place = Location(path, data.count(b"\n", 0, error.start + len(mark)) + 1)
            raise Problem("unreadable-file", message, "Type the line again.", place) from None
        message = "this file is in an encoding that cardgen cannot tell"
        raise Problem("unreadable-file", message, _SAVE_AGAIN, Location(path)) from None
    if "\0" in text:
        message = "this line holds a null character, so the file is damaged or is not text"
        place = Location(path, text.count("\n", 0, text.index("\0")) + 1)
        raise Problem("unreadable-file", message, _SAVE_AGAIN, place)
    newline = next((ending for ending in ("\r\n", "\r") if ending in text), "\n")
    # Old programs end a file with Ctrl-Z.
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")
    return TextFile(text, encoding, mark, newline)


def _unmarked_encoding(data: bytes) -> str:
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > max(4 * min(even, odd), len(data[:4096]) // 16):
        return "utf-16-le" if odd > even else "utf-16-be"
    if data.isascii():
        return "utf-8"
    text = data.decode("utf-8", "replace")
    faults = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - faults
    # Western text is valid UTF-8 only by rare accident.
    return "utf-8" if sound > faults else "cp1252"
