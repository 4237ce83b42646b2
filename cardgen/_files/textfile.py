"""Reading text in the encodings that editors and spreadsheets save."""

import re
from pathlib import Path
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location
from cardgen._core.wording import excerpt, readable

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
# Where several fit, the lowest number wins: the library alone takes a short "£5" for "Â£5".
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
# Symbols and emoji look like a wrong encoding to the library, and cards are full of them.
_MESS_ALLOWED = 2.0
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(rb"[\0-\x08\x0b\x0c\x0e-\x1f]")


class TextFile(NamedTuple):
    """A file's text, with line feeds for line endings, and what it takes to write it back."""

    text: str
    encoding: str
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
    text, encoding, _ = read_text_file(path)
    if encoding == "cp1252" and (letter := re.search("[^\0-\x7f]", text)):
        word = _word_at(text, letter.start())
        message = f"this file's letters are taken to be Western European, as in {excerpt(word)}"
        place = Location(path, text.count("\n", 0, letter.start()) + 1)
        findings.add("assumed-encoding", message, place, f"Are letters wrong? {save_again(path)}")
        # Printing only counts notes, and another alphabet would come out as nonsense.
        findings.recap(
            f"Read {readable(path.name)} as Western European: {excerpt(word)}. "
            f"Are letters wrong? {save_again(path)}"
        )
    elif encoding.endswith(("_le", "_be")) and "\n" not in text:
        message = f"this file is not UTF-8, and may be misread: {excerpt(text)}"
        findings.add(
            "assumed-encoding", message, Location(path), save_again(path), severity="warning"
        )
    return text


def save_again(path: Path) -> str:
    is_table = path.suffix.lower() in TABLE_SUFFIXES
    return f"Save it again as UTF-8 text{' (in Excel: CSV UTF-8)' * is_table}."


def _word_at(text: str, index: int) -> str:
    """With its neighbours, as far as they are whole and in the same cell."""
    before = re.split(r'[,;"\t\n]', text[max(0, index - 15) : index])
    after = re.split(r'[,;"\t\n]', text[index : index + 16])
    start = before[-1] if before[1:] or index <= 15 else before[0].split(" ", 1)[-1]
    return start + (after[0] if after[1:] else after[0].rsplit(" ", 1)[0])


def unfenced(text: str) -> str:
    """Without the ``` round text that was pasted from a chat. Blanks keep every place true."""
    if not text.startswith("```"):
        return text
    return re.sub(r"\A```\w*|```(?=\s*\Z)", lambda fence: " " * len(fence[0]), text)


def read_text_file(path: Path) -> TextFile:
    return decode(read_bytes(path), path)


def decode(data: bytes, path: Path) -> TextFile:
    if data.startswith(_WORKBOOK_MARKS):
        hint = "If it is a workbook, rename it to end in .xlsx, .xls or .ods."
        raise Problem("unreadable-file", "this is not a text file", hint, Location(path))
    text, encoding = _as_plain_utf8(data) or _as_guessed(data, path)
    if "\0" in text:
        message = "this line holds a null character, so the file is damaged or is not text"
        place = Location(path, text.count("\n", 0, text.index("\0")) + 1)
        raise Problem("unreadable-file", message, save_again(path), place)
    newline = next((ending for ending in ("\r\n", "\r") if ending in text), "\n")
    # Old programs end a file with Ctrl-Z.
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")
    return TextFile(text, encoding, newline)


def _as_plain_utf8(data: bytes) -> tuple[str, str] | None:
    """UTF-16 without its mark may pass for UTF-8, but then has control characters."""
    try:
        return None if _CONTROL.search(data) else (data.decode(), "utf_8")
    except UnicodeDecodeError:
        return None


def _as_guessed(data: bytes, path: Path) -> tuple[str, str]:
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data, threshold=_MESS_ALLOWED, cp_isolation=list(_ENCODINGS), preemptive_behaviour=False
    )
    if not readings:
        message = "this file is in an encoding that cardgen cannot tell"
        raise Problem("unreadable-file", message, save_again(path), Location(path))
    reading = min(readings, key=lambda each: _ENCODINGS[each.encoding])
    return str(reading), reading.encoding
