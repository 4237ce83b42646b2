"""Noticing that a game's files have been saved."""

import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from cardgen.core.model import Game
from cardgen.data.locate import GAME_FILE

_NOT_SOURCES = (".pdf", ".zip", ".html", ".swp", ".swx", ".tmp", ".pyc")
_QUIET_MS = 4
"""How long after the last write a save counts as done. Cut short, the next event mends it."""


def saves(game: Game, stop: threading.Event, ignore: Sequence[Path] = ()) -> Iterator[set[Path]]:
    """The files of each save. The first set is empty, and comes once the watch is on."""
    folders = game.folders
    shared = [folders.project / name for name in ("templates", "fonts")] if folders.project else []
    roots = [path for path in (folders.game, *shared, *folders.allowed) if path.is_dir()]
    ignored = [folders.game / "output", *(path.resolve() for path in ignore)]
    ignored = [path for path in ignored if not folders.game.is_relative_to(path)]
    is_bare = game.location.file.name != GAME_FILE
    if is_bare:
        # A lone spreadsheet may lie in a home folder, which is too much to watch whole.
        roots += [path for path in folders.game.iterdir() if path.is_dir() and path.name[0] != "."][
            :50
        ]

    def matters(_change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        inside = next(
            (path.relative_to(root).parts for root in roots if path.is_relative_to(root)), ()
        )
        is_scratch = any(part.startswith((".", "~$")) or part.endswith("~") for part in inside)
        is_output = path.suffix.lower() in _NOT_SOURCES or any(map(path.is_relative_to, ignored))
        return bool(inside) and not (is_scratch or is_output)

    is_on = False
    for changes in watchfiles.watch(
        *roots,
        watch_filter=matters,
        step=_QUIET_MS,
        debounce=300,
        stop_event=stop,
        rust_timeout=50,
        yield_on_timeout=True,
        recursive=not is_bare,
        ignore_permission_denied=True,
    ):
        if changes or not is_on:
            is_on = True
            yield {Path(name) for _, name in changes}
