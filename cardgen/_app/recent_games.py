"""What the studio remembers between runs: the games that were opened, and where new ones go."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from cardgen._core.findings import OutputError
from cardgen._files.settings import settings_file
from cardgen._files.staging import staged

MOST_RECENT = 60
_LOCK = threading.Lock()


class Visit(msgspec.Struct):
    path: str
    title: str
    opened: float


class Remembered(msgspec.Struct):
    place: str | None = None
    recent: list[Visit] = []
    """The latest first."""


def remembered() -> Remembered:
    try:
        return msgspec.json.decode(_file().read_bytes(), type=Remembered)
    except (OSError, msgspec.DecodeError):
        return Remembered()


def remember_game(path: Path, title: str) -> None:
    # A game opens even where nothing can be saved, or its name is not Unicode.
    with suppress(OutputError, UnicodeError), _changing() as memory:
        others = [visit for visit in memory.recent if visit.path != str(path)]
        memory.recent = [Visit(str(path), title, time.time()), *others][:MOST_RECENT]


def forget_game(path: str) -> None:
    with _changing() as memory:
        memory.recent = [visit for visit in memory.recent if visit.path != path]


def usual_place() -> Path:
    import platformdirs

    return Path(remembered().place or platformdirs.user_documents_path() / "cardgen")


def remember_place(folder: Path) -> None:
    with _changing() as memory:
        memory.place = str(folder)


@contextmanager
def _changing() -> Iterator[Remembered]:
    with _LOCK:
        yield (memory := remembered())
        with staged(_file().parent) as staging:
            staging.path_for(_file()).write_bytes(msgspec.json.encode(memory))


def _file() -> Path:
    return settings_file("studio.json")
