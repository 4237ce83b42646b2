"""Imports that are under way. Each is a folder in the user's cache, so it outlasts a restart."""

import os
import re
import secrets
import shutil
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

import msgspec

from cardgen._core.findings import OptionError, OutputError
from cardgen._data.locate import GAME_FILE
from cardgen._data.sources import WORKBOOKS
from cardgen._files.image_names import IMAGE_SUFFIXES
from cardgen._files.names import NameBook, portable_name
from cardgen._files.staging import staged
from cardgen._studio.importing.state import ImportChoices
from cardgen._studio.messages import NotFound
from cardgen._workers.cache import Cache

TABLES, TREES = (".csv", ".tsv", ".txt"), (".yaml", ".yml", ".json", ".jsonl")
DATA_SUFFIXES = (*WORKBOOKS, *TABLES, *TREES)
USEFUL_SUFFIXES = (*DATA_SUFFIXES, *IMAGE_SUFFIXES)
GAME_FILES = (GAME_FILE, "game.schema.json")
MOST_DATA_FILES, MOST_FILES, MOST_IMPORTS, DAYS_KEPT = 50, 10_000, 5, 7
_DEEPEST = 4
_NOT_THEIRS = ("__macosx", "node_modules", "__pycache__")
_ID = re.compile(r"[0-9a-f]{12}")
_LOCK = threading.RLock()


class ImportRecord(msgspec.Struct):
    files: dict[str, str] = {}
    """For each file's name as it came, its name in `files`."""
    skipped: list[str] = []
    choices: ImportChoices = msgspec.field(default_factory=ImportChoices)
    revision: int = 0
    """Goes up when the files change."""
    made: str | None = None
    """The game that it became."""


class PendingImport:
    def __init__(self, folder: Path, record: ImportRecord) -> None:
        self.id, self.folder, self.record = folder.name, folder, record
        self.files = folder / "files"

    @property
    def names(self) -> list[PurePosixPath]:
        return [PurePosixPath(name) for name in self.record.files.values()]

    @property
    def first_name(self) -> str:
        return min(self.names, key=lambda name: name.suffix not in DATA_SUFFIXES).name

    def add(self, files: Iterable[tuple[str, Path | None]], *, move: bool = False) -> None:
        """A file with the very name of an earlier one is its newer version.

        What follows a NUL only tells apart files that have no name of their own.
        """
        record, taken = self.record, NameBook(self.record.files.values())
        folders = {str(p).casefold(): str(p) for name in self.names for p in name.parents}
        for given, source in files:
            parts = [
                part for part in re.split(r"[/\\]", given.partition("\0")[0]) if part.strip(". ")
            ]
            if not parts or any(
                p.startswith((".", "~$")) or p.lower() in _NOT_THEIRS for p in parts
            ):
                continue
            stem, suffix = os.path.splitext(parts[-1].rstrip(". "))  # noqa: PTH122
            if not source or suffix.lower() not in USEFUL_SUFFIXES or parts[-1] in GAME_FILES:
                record.skipped = list(dict.fromkeys([*record.skipped, parts[-1]]))[:MOST_FILES]
                continue
            arrived = Path(shutil.copyfile(source, self.folder / "arriving"))
            if given not in record.files:
                self._make_room(suffix.lower())
                folder = "."
                for part in parts[:-1][-_DEEPEST:]:  # Art and art are one folder on Windows.
                    inner = str(PurePosixPath(folder, portable_name(part.replace(".", " "), "art")))
                    folder = folders.setdefault(inner.casefold(), inner)
                name = PurePosixPath(folder, portable_name(stem, "file"))
                record.files[given] = taken.claim(str(name), suffix.lower())
            target = self.files / record.files[given]
            target.parent.mkdir(parents=True, exist_ok=True)
            arrived.replace(target)  # Not written into, as the drafts hold links to it.
            if move:
                source.unlink()
            record.revision += 1

    def _make_room(self, suffix: str) -> None:
        names = self.record.files.values()
        if len(names) >= MOST_FILES:
            raise OptionError(f"An import takes {MOST_FILES:,} files. Leave some out.")
        if suffix in DATA_SUFFIXES and (
            sum(name.endswith(DATA_SUFFIXES) for name in names) >= MOST_DATA_FILES
        ):
            raise OptionError(f"An import takes {MOST_DATA_FILES} spreadsheets. Leave some out.")

    def save(self) -> None:
        with staged(self.folder) as staging:
            staging.path_for(self.folder / "import.json").write_bytes(
                msgspec.json.encode(self.record)
            )


def start_import() -> str:
    with _LOCK:
        for folder in _folders()[MOST_IMPORTS - 1 :]:
            shutil.rmtree(folder, ignore_errors=True)
        pending = PendingImport(_root() / secrets.token_hex(6), ImportRecord())
        pending.save()
        return pending.id


@contextmanager
def held_import(id: str) -> Iterator[PendingImport]:
    """What is changed in its record is saved, even if a later step fails."""
    with _LOCK:
        pending = _read(_root() / id) if _ID.fullmatch(id) else None
        if not pending:
            raise NotFound("This import is no longer there. Drop its files again.")
        try:
            yield pending
        except OSError as error:
            raise OutputError(f"The import's files cannot be kept: {error.strerror}.") from None
        finally:
            pending.save()


def unfinished_imports() -> list[PendingImport]:
    with _LOCK:
        found = filter(None, map(_read, _folders()))
        return [each for each in found if each.record.files and not each.record.made]


def discard_import(id: str) -> None:
    with _LOCK:
        for folder in _folders():
            if folder.name == id:
                shutil.rmtree(folder, ignore_errors=True)


def _read(folder: Path) -> PendingImport | None:
    with suppress(OSError, msgspec.DecodeError):
        content = (folder / "import.json").read_bytes()
        return PendingImport(folder, msgspec.json.decode(content, type=ImportRecord))
    return None


def _folders() -> list[Path]:
    """The latest first. Those that were abandoned are cleared away."""
    ours = (folder for folder in _root().glob("*/") if _ID.fullmatch(folder.name))
    ages = {folder: time.time() - folder.stat().st_mtime for folder in ours}
    for folder in [folder for folder, age in ages.items() if age > DAYS_KEPT * 86400]:
        shutil.rmtree(folder, ignore_errors=True)
        del ages[folder]
    return sorted(ages, key=ages.__getitem__)


def _root() -> Path:
    return ((Cache.of_user().folder or Path()) / "imports").resolve()
