"""What the studio remembers between runs: the games opened, where new ones go, and its ports."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import msgspec

from cardgen._core.findings import OutputError
from cardgen._files.settings import settings_file, studio_games_folder
from cardgen._files.staging import staged

MOST_RECENT = 60
_MOST_PORTS = 8
_LOCK = threading.Lock()


class Visit(msgspec.Struct):
    path: str
    title: str
    opened: float


class Remembered(msgspec.Struct):
    place: str | None = None
    recent: list[Visit] = []
    """The latest first."""
    ports: list[tuple[Annotated[int, msgspec.Meta(ge=1, le=65535)], str]] = []
    """Likewise, each with the game that the studio was last started on there."""


def remembered() -> Remembered:
    try:
        return msgspec.json.decode(_file().read_bytes(), type=Remembered)
    except (OSError, msgspec.DecodeError):
        return Remembered()


def remember_game(path: Path, title: str) -> None:
    with _noting() as memory:
        others = [visit for visit in memory.recent if visit.path != str(path)]
        memory.recent = [Visit(str(path), title, time.time()), *others][:MOST_RECENT]


def remember_port(port: int, started_on: str) -> None:
    with _noting() as memory:
        others = [start for start in memory.ports if start[0] != port]
        memory.ports = [(port, started_on), *others][:_MOST_PORTS]


def forget_game(path: str) -> None:
    with _changing() as memory:
        memory.recent = [visit for visit in memory.recent if visit.path != path]


def usual_place() -> Path:
    return Path(remembered().place or studio_games_folder())


def remember_place(folder: Path) -> None:
    with _noting() as memory:
        memory.place = str(folder)


@contextmanager
def _noting() -> Iterator[Remembered]:
    """The studio works on where nothing can be saved, or a name is not Unicode."""
    with suppress(OutputError, UnicodeError), _changing() as memory:
        yield memory


@contextmanager
def _changing() -> Iterator[Remembered]:
    with _LOCK:
        yield (memory := remembered())
        with staged(_file().parent) as staging:
            staging.path_for(_file()).write_bytes(msgspec.json.encode(memory))


def _file() -> Path:
    return settings_file("studio.json")


def address_file() -> Path:
    """Where the running studio leaves its address."""
    return settings_file("studio.address")
