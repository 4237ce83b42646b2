"""Reading text in the encodings that editors and spreadsheets save."""

import codecs
from pathlib import Path

from cardgen.core import limits
from cardgen.core.findings import Problem
from cardgen.core.source import Location


def read_text(path: Path) -> str:
    """The file's text, with every line ending turned into a line feed."""
    try:
        if path.stat().st_size > limits.TEXT_FILE_BYTES:
            hint = "Split it into smaller files."
            raise limits.over_limit("bytes in a file", limits.TEXT_FILE_BYTES, hint, Location(path))
        text = _decode(path.read_bytes())
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        hint = "Close it in other programs, and check its permissions."
        raise Problem("unreadable-file", message, hint, Location(path)) from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        hint = "Save it again as UTF-8 text."
        raise Problem("unreadable-file", "this is not a text file", hint, Location(path))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")
