"""A text file being edited. Whatever is not spliced keeps its bytes, line ends included."""

import codecs
import hashlib
import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import CardgenError
from cardgen._files.textfile import TABLE_SUFFIXES, decode, save_again

_GARBLED = re.compile("[À-ÿ]{4}")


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
        whole = "".join([*raw, self._raw[self._in_raw(done) :]])
        for encoding in self._encodings_for(whole):
            with suppress(UnicodeEncodeError):
                result = SourceText(self.path, whole.encode(encoding))
                if result.text == "".join([*text, self.text[done:]]):
                    return result
        raise Refusal(
            f"The way that {self.path.name} is saved has no room for what you typed. "
            + save_again(self.path)
        )

    def _encodings_for(self, new: str) -> list[str]:
        """Its own, and UTF-8 for letters that that lacks. Excel knows UTF-8 only by its mark."""
        utf8 = "utf_8_sig" if self.path.suffix.lower() in TABLE_SUFFIXES else "utf_8"
        if self._data.isascii() and self._newline == "\r\n" and self._encoding == "utf_8":
            return ["utf_8" if new.isascii() else utf8]
        # Another alphabet that was taken for Western European would be garbled for good.
        is_western = self._encoding == "cp1252" and not _GARBLED.search(self.text)
        return [self._encoding, utf8] if is_western else [self._encoding]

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
