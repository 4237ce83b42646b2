"""A text file being edited. Whatever is not spliced keeps its bytes, line ends included."""

import codecs
import hashlib
import re
import shutil
from pathlib import Path

from cardgen._core.findings import CardgenError
from cardgen._files.staging import staged
from cardgen._files.textfile import decode


class Refusal(CardgenError):
    """The edit was not made. The message says why, and what to do instead."""


class ChangedOnDisk(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} has changed on disk since, so it was left as it is.")


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class SourceText:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.text, self._encoding, self._newline = decode(data, path)
        """With line feeds for line ends, as the readers see it."""
        if self._encoding in ("utf_16", "utf_32"):  # Or writing would choose its own byte order.
            self._encoding += "_le" if data.startswith(codecs.BOM_LE) else "_be"
        self._raw = data.decode(self._encoding)

    def offset(self, line: int | None, column: int | None = 1) -> int:
        lines = self.text.split("\n")
        start = sum(len(each) + 1 for each in lines[: (line or 1) - 1])
        return min(len(self.text), start + (column or 1) - 1)

    def spliced(self, start: int, end: int, new: str) -> "SourceText":
        """With `text[start:end]` replaced."""
        raw = (
            self._raw[: self._in_raw(start)]
            + new.replace("\n", self._newline)
            + self._raw[self._in_raw(end) :]
        )
        try:
            return SourceText(self.path, raw.encode(self._encoding))
        except UnicodeEncodeError as error:
            character = error.object[error.start]
            raise Refusal(
                f"{self.path.name} is saved as {self._encoding}, which cannot hold {character!r}. "
                "Save the file as UTF-8 first."
            ) from None

    def to_bytes(self) -> bytes:
        return self._raw.encode(self._encoding)

    def _in_raw(self, offset: int) -> int:
        shift = len(self._raw) - len(self._raw.lstrip("\ufeff"))
        for match in re.finditer("\r\n", self._raw):
            if match.start() - shift >= offset:
                break
            shift += 1
        return offset + shift


def replace_file(path: Path, expected: bytes, data: bytes) -> None:
    if not path.exists():
        raise ChangedOnDisk(path)
    with staged(path.parent) as staging:
        new = staging.path_for(path)
        new.write_bytes(data)
        shutil.copymode(path, new)
        if path.read_bytes() != expected:  # As late as can be, just before the rename.
            raise ChangedOnDisk(path)
