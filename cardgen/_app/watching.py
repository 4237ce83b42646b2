"""Noticing that a game's files have been saved."""

import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

import watchfiles

from cardgen._data.locate import GAME_FILE
from cardgen._model.game import Game

_NOT_SOURCES = (".pdf", ".zip", ".html", ".log", ".swp", ".swx", ".tmp", ".pyc")
_QUIET_MS = 4
"""How long after the last write a save counts as done. Cut short, the next event mends it."""
_SECONDS_BETWEEN_LOOKS = 0.5
"""How often to check that the folders being watched are still the game's."""
_MOST_FOLDERS = 100


def saves(game: Game, stop: threading.Event, ignore: Sequence[Path] = ()) -> Iterator[set[Path]]:
    """The files of each save. A set is empty when the watch has just begun, or begun again."""
    ignored = [game.folders.game / "output", *(path.resolve() for path in ignore)]
    must_poll = False
    while not stop.is_set():
        if not (roots := _roots(game)):
            stop.wait(_SECONDS_BETWEEN_LOOKS)
            continue
        try:
            yield from _until_replaced(game, roots, ignored, stop, must_poll)
        except FileNotFoundError:
            continue
        except (OSError, RuntimeError):  # The system watches only so many folders.
            if must_poll:
                raise
            must_poll = True


def _until_replaced(
    game: Game, roots: dict[Path, int], ignored: list[Path], stop: threading.Event, must_poll: bool
) -> Iterator[set[Path]]:
    def matters(_change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        inside = next(
            (path.relative_to(root).parts for root in roots if path.is_relative_to(root)), ()
        )
        is_scratch = any(part.startswith((".", "~$")) or part.endswith("~") for part in inside)
        is_output = path.suffix.lower() in _NOT_SOURCES or any(map(path.is_relative_to, ignored))
        return bool(inside) and not (is_scratch or is_output or _takes_our_messages(path))

    is_on, looked_at = False, time.monotonic()
    for changes in watchfiles.watch(
        *roots,
        watch_filter=matters,
        step=_QUIET_MS,
        debounce=300,
        stop_event=stop,
        rust_timeout=50,
        yield_on_timeout=True,
        recursive=not _is_bare(game),
        ignore_permission_denied=True,
        force_polling=must_poll or None,
    ):
        if changes or not is_on:
            is_on = True
            yield {Path(name) for _, name in changes}
        elif time.monotonic() - looked_at > _SECONDS_BETWEEN_LOOKS:
            if _roots(game) != roots:
                return
            looked_at = time.monotonic()


def _is_bare(game: Game) -> bool:
    return game.location.file.name != GAME_FILE


def _roots(game: Game) -> dict[Path, int]:
    """The folders to watch, each with the number that tells it from another of its name."""
    folders, roots = game.folders, {}
    shared = [folders.project / name for name in ("templates", "fonts")] if folders.project else []
    # A lone spreadsheet may lie in a home folder, which is too much to watch whole.
    near = islice(_two_levels(folders.game), _MOST_FOLDERS) if _is_bare(game) else ()
    for path in (folders.game, *shared, *folders.allowed, *near):
        with suppress(OSError):
            roots[path] = path.stat().st_ino
    return roots


def _two_levels(folder: Path) -> Iterator[Path]:
    first = [path for path in _subfolders(folder) if path.name != "output"]
    return chain(first, chain.from_iterable(map(_subfolders, first)))


def _subfolders(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as found:
            return sorted(Path(each) for each in found if each.is_dir() and each.name[0] != ".")
    except OSError:
        return []


def _takes_our_messages(path: Path) -> bool:
    """After `build --watch > notes.txt`, each build's report would start another."""
    try:
        return any(os.path.samestat(path.stat(), os.fstat(stream)) for stream in (1, 2))
    except OSError:
        return False
