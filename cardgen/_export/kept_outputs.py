"""Tells when a file need not be made again: its inputs are unchanged, and so is the file."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from cardgen._faces.faces import LaidOutGame
from cardgen._faces.watching import reads_of, still_hold
from cardgen._files.deflate import crc32
from cardgen._files.staging import Staging
from cardgen._workers.keepsakes import Keepsakes

_BLOCK = 2**20


class KeptOutputs:
    def __init__(self, keepsakes: Keepsakes, laid_out: LaidOutGame) -> None:
        self._keepsakes, self._laid_out = keepsakes, laid_out
        self._inputs: dict[Path, str] = {}

    def recall(self, path: Path, inputs: Callable[[], str]) -> Any:
        """What was remembered with the file, or None if the file has to be made."""
        if not self._keepsakes:
            return None
        self._inputs[path] = inputs()
        then, reads, checksums, value = self._keepsakes.get(_slot(path)) or ("", [], {}, None)
        is_good = (
            then == self._inputs[path]
            and still_hold(reads, self._laid_out)
            and all(_checksum(file) == checksum for file, checksum in checksums.items())
        )
        return value if is_good else None

    def remember(
        self, path: Path, value: object, maker: LaidOutGame, files: Iterable[Path], staging: Staging
    ) -> None:
        """`maker` is the `watched` game that the files were made from."""
        if self._keepsakes:
            checksums = {file: _checksum(staging.latest(file)) for file in files}
            self._keepsakes.put(
                _slot(path), (self._inputs[path], reads_of(maker), checksums, value)
            )


def write_unless_there(path: Path, pieces: Sequence[bytes], staging: Staging) -> None:
    if _checksum(path) != _sum(pieces):
        with staging.path_for(path).open("wb") as file:
            file.writelines(pieces)


def _slot(path: Path) -> str:
    return f"output {path.absolute()} as {path}"


def _checksum(path: Path) -> tuple[int, int] | None:
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return _sum(iter(partial(file.read, _BLOCK), b""))


def _sum(pieces: Iterable[bytes]) -> tuple[int, int]:
    length = checksum = 0
    for piece in pieces:
        length, checksum = length + len(piece), crc32(piece, checksum)
    return length, checksum
