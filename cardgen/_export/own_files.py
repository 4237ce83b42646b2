"""Tells the files that cardgen wrote from a user's files of the same names.

Each is known by its own bytes, so there is no list to lose, and the folders of every release are
recognised. A file that another program has saved since is the user's.
"""

import os
import re
import zlib
from collections.abc import Callable
from pathlib import Path

from cardgen._core.findings import OutputError
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.wording import Worded

TABLE_COLOR = (43, 45, 51)
"""What the cards of a contact sheet lie on."""

_SAMPLE_BYTES = 4096
_INFO_BYTES = 2**16
_PDF_END = lazy_pattern(
    rb"% ReportLab generated PDF document[^\n]*\n+/Info \d+ 0 R\n/Root \d+ 0 R\n/Size \d+\n>>\n"
    rb"startxref\n(\d{1,10})\n%%EOF\n\Z"
)
_PNG_START = lazy_pattern(
    rb"\x89PNG.{8}IHDR.{21}pHYs.{13}(?:.{4}tEXtcardgen\0(?P<note>[ -~]*?).{4})?(?=.{4}IDAT)",
    re.DOTALL,
)


def refuse_to_replace(path: Path, is_ours: Callable[[Path], bool]) -> None:
    try:
        if not path.is_file() or is_ours(path):
            return
    except OSError as error:
        hint = "Close it if it is open elsewhere" + Worded(", or choose another -o.", ".")
        raise OutputError(f"Cannot write to {path}: {error.strerror}. " + hint) from None
    raise OutputError(
        f"{path} is in the way: it was changed, or cardgen did not write it. Nothing was written. "
        "Move that file away" + Worded(", or choose another place with -o.", ".")
    )


def is_our_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _SAMPLE_BYTES))
        if not (end := _PDF_END.search(file.read())):
            return False
        # The creator is named just before the table of objects.
        start = file.seek(max(0, int(end[1]) - _INFO_BYTES))
        return b"/Creator (cardgen)" in file.read(int(end[1]) - start)


def is_our_cut_file(path: Path) -> bool:
    from cardgen._sheets.cut_files import SIGNATURE

    form = rf'<svg [^>\n]*>\n{SIGNATURE}\n<g [^>\n]*>\n(<path d="[^"]*"/>\n)*</g>\n</svg>\n'
    return re.fullmatch(form, path.read_text(encoding="utf-8", errors="replace")) is not None


def is_our_archive(path: Path) -> bool:
    import zipfile

    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False
    is_undated = all(member.date_time == (1980, 1, 1, 0, 0, 0) for member in members)
    return is_undated and any(each.filename.endswith("/contact-sheet.png") for each in members)


def is_our_contact_sheet(path: Path) -> bool:
    return contact_sheet_note(path) is not None


def contact_sheet_note(path: Path) -> str | None:
    """None unless the file is a contact sheet. The first release's have an empty note."""
    from cardgen._paint.png import body_length

    if not path.is_file():
        return None
    with path.open("rb") as file:
        start = file.read(_SAMPLE_BYTES)
    if not (head := _PNG_START.match(start)):
        return None
    body = start[head.end() :]
    try:
        first_pixel = tuple(zlib.decompressobj().decompress(body[8:], 4)[1:])
    except zlib.error:
        return None
    is_whole = path.stat().st_size == head.end() + body_length(body)
    return (head["note"] or b"").decode() if is_whole and first_pixel == TABLE_COLOR else None
