"""All or nothing: files are made in a hidden folder, and moved into place when all are done."""

import os
import shutil
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgen._core.findings import OutputError
from cardgen._core.wording import Worded

_PREFIX = ".cardgen-unfinished-"
_ABANDONED_AFTER_SECONDS = 3600
_LONGEST_PATH = 247 if os.name == "nt" else None
"""That of a folder, unless an administrator has allowed longer ones."""


class Staging:
    def __init__(self, folder: Path, check: Callable[[Path], object]) -> None:
        self._check = check
        self._folder = folder
        self._moves: dict[Path, Path] = {}
        self._stale: list[Path] = []

    def path_for(self, target: Path) -> Path:
        """Where to write what will become `target`."""
        self._check(target)
        return self._moves.setdefault(target, self._folder / f"{len(self._moves)}{target.suffix}")

    @property
    def scratch(self) -> Path:
        """A folder, not yet made, for files that are needed only on the way."""
        return self._folder / "scratch"

    def latest(self, target: Path) -> Path:
        """Where to read what `target` will hold, whether or not this run writes it."""
        return self._moves.get(target, target)

    def remove(self, stale: Path) -> None:
        self._check(stale)
        self._stale.append(stale)

    def commit(self) -> None:
        for target in self._moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise OutputError(f"Cannot write {target}: it is a folder. Name a file instead.")
        with _uninterrupted():
            self._swap()

    def _swap(self) -> None:
        # Windows refuses to replace a file that a viewer has open. If that happens half-way,
        # the files already replaced are put back.
        undo: list[tuple[Path, Path | None]] = []
        try:
            for stale in self._stale:
                undo.append((stale, stale.replace(self._folder / f"old{len(undo)}")))
            for target, staged in self._moves.items():
                backup = _backed_up(target, self._folder / f"old{len(undo)}")
                staged.replace(target)
                undo.append((target, backup))
        except OSError:
            for target, backup in reversed(undo):
                if backup:
                    backup.replace(target)
                else:
                    target.unlink()
            raise


def _backed_up(target: Path, backup: Path) -> Path | None:
    """The original stays in place, so that even a kill leaves no file missing."""
    if not target.exists():
        return None
    target.rename(target)  # It fails if a viewer has the file, whose link could not be removed.
    try:
        backup.hardlink_to(target)
    except OSError:
        shutil.copy2(target, backup)
    return backup


@contextmanager
def staged(folder: Path, check: Callable[[Path], object] = lambda _: None) -> Iterator[Staging]:
    """Stage files that are bound for `folder`. `check` raises for one that must not be written."""
    workspace, new_folders = folder / f"{_PREFIX}{os.urandom(6).hex()}", []
    try:
        new_folders = [each for each in (folder, *folder.parents) if not each.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        _sweep(folder)
        # Not tempfile: on Windows its files would keep owner-only permissions when moved.
        workspace.mkdir()
        staging = Staging(workspace, check)
        yield staging
        staging.commit()
    except OSError as error:
        raise OutputError(f"Cannot write to {error.filename2 or folder}: " + _why(error)) from None
    finally:
        shutil.rmtree(workspace, ignore_errors=True)
        for each in new_folders:
            with suppress(OSError):
                each.rmdir()  # Succeeds only if nothing was written.


def _why(error: OSError) -> str:
    # Windows says of such a path that it cannot be found.
    if _LONGEST_PATH and isinstance(error, FileNotFoundError):
        path = Path(error.filename2 or error.filename or "").absolute()
        if len(str(path)) > _LONGEST_PATH:
            return "the path is too long for Windows. Move the game nearer the top of the drive."
    return f"{error.strerror or error}. Close it if it is open elsewhere, " + Worded(
        "check the disk's space, or choose another -o.", "or check the disk's space."
    )


def _sweep(folder: Path) -> None:
    """Remove what a killed build left, sparing a build that may still be running."""
    for leftover in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(leftover)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C until the block is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _frame: caught.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if caught:
        signal.raise_signal(caught[0])
