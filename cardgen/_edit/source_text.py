"""A text file being edited. Whatever is not spliced keeps its bytes, line ends included."""

import codecs
import hashlib
import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import CardgenError
from cardgen._files.textfile import decode


class Refusal(CardgenError):
    """The edit was not made. The message says why, and what to do instead."""


class ChangedOnDisk(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} has changed on disk since, so it was left as it is.")


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class Splice(NamedTuple):
    """Puts `new` in place of `text[start:end]`."""

    start: int
    end: int
    new: str


CardValues = Mapping[tuple[str, ...], str]
"""A card's new texts, each under the path to its field, such as ("power", "amount")."""


class SourceText:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self._data = path, data
        self.text, self._encoding, self._newline = decode(data, path)
        """With line feeds for line ends, as the readers see it."""
        if self._encoding in ("utf_16", "utf_32"):  # Or writing would choose its own byte order.
            self._encoding += "_le" if data.startswith(codecs.BOM_LE) else "_be"
        self._raw = data.decode(self._encoding)

    def offset(self, line: int | None, column: int | None = 1) -> int:
        starts = self._line_starts
        start = starts[min(line or 1, len(starts)) - 1]
        return min(len(self.text), start + (column or 1) - 1)

    def spliced(self, start: int, end: int, new: str) -> "SourceText":
        return self.with_splices([Splice(start, end, new)])

    def with_splices(self, splices: Iterable[Splice]) -> "SourceText":
        """Their offsets are all in this text. Those at one place keep their order."""
        raw, done = [self._raw[: self._in_raw(0)]], 0
        text: list[str] = []
        for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
            if start < done:
                raise Refusal(f"Two of these changes are to the same text in {self.path.name}.")
            raw.append(self._raw[self._in_raw(done) : self._in_raw(start)])
            raw.append(new.replace("\n", self._newline))
            text += self.text[done:start], new
            done = end
        try:
            data = "".join([*raw, self._raw[self._in_raw(done) :]]).encode(self._encoding)
        except UnicodeEncodeError as error:
            character = error.object[error.start]
            raise Refusal(
                f"{self.path.name} is saved as {self._encoding}, which cannot hold {character!r}. "
                "Save the file as UTF-8 first."
            ) from None
        result = SourceText(self.path, data)
        if result.text != "".join([*text, self.text[done:]]):
            raise Refusal(f"{self.path.name} would then be misread. Save it as UTF-8 first.")
        return result

    def to_bytes(self) -> bytes:
        return self._data

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text + "\n"))]

    @cached_property
    def _unseen(self) -> list[int]:
        """For each character that the text leaves out, the offset that it comes after."""
        marks = len(self._raw) - len(self._raw.lstrip("\ufeff"))
        pairs = enumerate(re.finditer("\r\n", self._raw), marks)
        return [-1] * marks + [match.start() - before for before, match in pairs]

    def _in_raw(self, offset: int) -> int:
        return offset + bisect_left(self._unseen, offset)
