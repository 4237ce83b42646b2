"""Tells when a file need not be made again: its inputs are unchanged, and so is the file."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from cardgen._faces.faces import LaidOutGame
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
        then, reads, checksums, value = self._keepsakes.get(_slot(path)) or ("", (), {}, None)
        is_good = (
            then == self._inputs[path]
            and all(self._laid_out.answer(question) == answer for question, answer in reads)
            and all(_checksum(file) == checksum for file, checksum in checksums.items())
        )
        return value if is_good else None

    def remember(
        self, path: Path, value: object, maker: LaidOutGame, files: Iterable[Path], staging: Staging
    ) -> None:
        """`maker` is the `watched` game that the files were made from."""
        if self._keepsakes:
            reads = [(question, self._laid_out.answer(question)) for question in maker.questions()]
            checksums = {file: _checksum(staging.latest(file)) for file in files}
            self._keepsakes.put(_slot(path), (self._inputs[path], reads, checksums, value))


def write_unless_there(path: Path, data: bytes, staging: Staging) -> None:
    if _checksum(path) != (len(data), crc32(data)):
        staging.path_for(path).write_bytes(data)


def _slot(path: Path) -> str:
    return f"output {path.absolute()} as {path}"


def _checksum(path: Path) -> tuple[int, int] | None:
    if path.is_symlink() or not path.is_file():
        return None
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            checksum = crc32(block, checksum)
        return file.tell(), checksum
