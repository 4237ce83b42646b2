"""An export's folder, where cardgen replaces and removes only what it wrote itself.

A hidden ledger lists each file's game, target and checksum. A file that is not listed, or that has
changed since, is the user's.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import OutputError
from cardgen._core.wording import Worded
from cardgen._export.places import Fence
from cardgen._files.staging import Staging, staged

LEDGER = ".cardgen-export.json"


class _Entry(NamedTuple):
    game: str
    target: str
    checksum: str


class Destination:
    def __init__(self, folder: Path, staging: Staging) -> None:
        self.folder = folder
        self.names: dict[str, Path] = {}
        """Each file's name within the folder, and where it waits meanwhile."""
        self._staging = staging

    def path_for(self, name: str) -> Path:
        return self.names.setdefault(name, self._staging.path_for(self.folder / name))

    def write_text(self, name: str, text: str) -> None:
        self.path_for(name).write_bytes(text.encode(errors="replace"))

    def write_json(self, name: str, data: object) -> None:
        self.write_text(name, json.dumps(data, indent=1, ensure_ascii=False) + "\n")

    def settle(self, game: str, target: str) -> list[Path]:
        """Guards the user's files, and stages the new ledger. Returns the files that will go."""
        earlier = _untouched_entries(self.folder)
        fresh = {name: _Entry(game, target, _checksum(path)) for name, path in self.names.items()}
        for name, entry in fresh.items():
            if name not in earlier or earlier[name].game != game:
                _refuse_to_replace(self.folder / name, entry.checksum)
        stale = [
            name
            for name, entry in earlier.items()
            if entry[:2] == (game, target)
            if name not in fresh
        ]
        for name in stale:
            self._staging.remove(self.folder / name)
            del earlier[name]
        ledger = self._staging.path_for(self.folder / LEDGER)
        ledger.write_text(json.dumps(earlier | fresh), encoding="ascii")
        return [self.folder / name for name in stale]


@contextmanager
def exporting_to(folder: Path, game: str, target: str, fence: Fence) -> Iterator[Destination]:
    fence.check_folder(folder, for_images=False)
    with staged(folder, fence.check) as staging:
        destination = Destination(folder, staging)
        yield destination
        removed = destination.settle(game, target)
    emptied = {parent for path in removed for parent in path.parents if folder in parent.parents}
    for parent in sorted(emptied, reverse=True):
        with suppress(OSError):
            parent.rmdir()  # Succeeds only if nothing is left in it.


def _refuse_to_replace(path: Path, checksum: str) -> None:
    if path.is_file() and _checksum(path) != checksum:
        raise OutputError(
            f"{path} is in the way: it was changed, or is not from an export of this game. "
            "Nothing was written. Move that file away"
            + Worded(", or choose another folder with -o.", ".")
        )


def _untouched_entries(folder: Path) -> dict[str, _Entry]:
    try:
        listed = json.loads((folder / LEDGER).read_bytes())
        entries = {name: _Entry(*entry) for name, entry in listed.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
    return {name: entry for name, entry in entries.items() if _holds(folder, name, entry.checksum)}


def _holds(folder: Path, name: str, checksum: str) -> bool:
    path = folder / name
    # The folder may have come from someone else, with a ledger that points outside it.
    return (
        path.is_file()
        and path.resolve().is_relative_to(folder.resolve())
        and _checksum(path) == checksum
    )


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
