"""Files that the page has sent. They wait in a temporary folder until something takes them."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from cardgen._core.findings import OptionError
from cardgen._studio.messages import Message, NotFound

LARGEST_UPLOAD = 64 * 2**20
MOST_UPLOADED = 4 * 2**30
MOST_UPLOADS = 20_000


class Upload(Message, frozen=True):
    id: str
    name: str
    """As the page gave it. It is only text, and decides nothing about where the file is put."""


class Uploads:
    def __init__(self, folder: Path) -> None:
        self._folder, self._bytes = folder, 0
        self._names: dict[str, str] = {}

    @contextmanager
    def receiving(self, name: str) -> Iterator[tuple[Upload, Callable[[bytes], None]]]:
        """Gives the function to call with each piece. A file that fails half-way is dropped."""
        upload, size = Upload(secrets.token_hex(8), name), 0

        def take(piece: bytes) -> None:
            nonlocal size
            if (size := size + len(piece)) > LARGEST_UPLOAD:
                shown = PureWindowsPath(name).name
                raise OptionError(f"{shown} is larger than {LARGEST_UPLOAD >> 20} MB.")
            if self._bytes + size > MOST_UPLOADED or len(self._names) >= MOST_UPLOADS:
                raise OptionError(
                    f"The studio takes {MOST_UPLOADS:,} files and {MOST_UPLOADED >> 30} GB in one "
                    "run. Start it again, or copy the files into the game's folder."
                )
            file.write(piece)

        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            with (self._folder / upload.id).open("wb") as file:
                yield upload, take
        except BaseException:
            (self._folder / upload.id).unlink(missing_ok=True)
            raise
        self._names[upload.id] = name
        self._bytes += size

    def name(self, id: str) -> str:
        if id not in self._names:
            raise NotFound("That file is no longer there. Add it again.")
        return self._names[id]

    def path(self, id: str) -> Path:
        self.name(id)
        return self._folder / id
