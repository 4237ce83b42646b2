"""One history of undo and redo over several files. It never overwrites an outside change."""

import shutil
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen._edit.source_text import ChangedOnDisk, Refusal, SourceText, version_of
from cardgen._files.staging import staged
from cardgen._files.textfile import read_bytes

Contents = dict[Path, bytes | None]
"""None stands for no file."""


class EditStep:
    """The files that one step changes. Nothing is written until the history takes it."""

    def __init__(self, what: str) -> None:
        self.what = what
        self.before: Contents = {}
        self.after: Contents = {}

    def open(self, path: Path, version: str) -> SourceText:
        """`version` is that of the file as the user last saw it."""
        data = _content(path)
        if data is None or version_of(data) != version:
            raise ChangedOnDisk(path)
        return SourceText(path, data)

    def replace(self, old: SourceText, new: SourceText) -> None:
        if new.to_bytes() != old.to_bytes():
            self._change(old.path, old.to_bytes(), new.to_bytes())

    def create(self, path: Path, data: bytes) -> None:
        if path.exists():
            raise Refusal(f"There is already a {path.name} in {path.parent.name}.")
        self._change(path, None, data)

    def _change(self, path: Path, before: bytes | None, after: bytes) -> None:
        path = path.resolve()  # Or a link would be replaced, and not the file that it leads to.
        if path in self.after:
            raise Refusal(f"Give all the changes to {path.name} together.")
        self.before[path], self.after[path] = before, after


class _Taken(NamedTuple):
    step: EditStep
    new_folders: list[Path]


class EditHistory:
    def __init__(self) -> None:
        self._done: list[_Taken] = []
        self._undone: list[_Taken] = []

    @property
    def undoable(self) -> str | None:
        return self._done[-1].step.what if self._done else None

    @property
    def redoable(self) -> str | None:
        return self._undone[-1].step.what if self._undone else None

    def take(self, step: EditStep) -> None:
        """Writes all of its files or none. A step that changes nothing is not kept."""
        if step.after:
            self._done.append(_Taken(step, _write(step.before, step.after)))
            self._undone.clear()

    def undo(self, redoable: bool = True) -> EditStep:
        if not self._done:
            raise Refusal("There is nothing to undo.")
        step, new_folders = self._done[-1]
        _write(step.after, step.before)
        for folder in new_folders:
            with suppress(OSError):
                folder.rmdir()  # Succeeds only if nothing else was put there.
        self._undone += [self._done.pop()] * redoable
        return step

    def redo(self) -> EditStep:
        if not self._undone:
            raise Refusal("There is nothing to redo.")
        step = self._undone[-1].step
        self._done.append(_Taken(step, _write(step.before, step.after)))
        self._undone.pop()
        return step


def _content(path: Path) -> bytes | None:
    return read_bytes(path) if path.exists() else None


def _write(expected: Contents, wanted: Contents) -> list[Path]:
    """Returns the folders that had to be made, the deepest first."""
    new_folders = {folder for path in wanted for folder in path.parents if not folder.exists()}
    with staged(next(f for f in next(iter(wanted)).parents if f not in new_folders)) as staging:
        for path, data in wanted.items():
            if data is None:
                staging.remove(path)
                continue
            staging.path_for(path).write_bytes(data)
            if path.exists():
                if not path.stat().st_mode & stat.S_IWUSR:  # A rename would replace it even so.
                    raise Refusal(f"{path.name} is read-only. Allow changes to it first.")
                shutil.copymode(path, staging.path_for(path))
        for path, data in expected.items():  # As late as can be, just before the renames.
            if _content(path) != data:
                raise ChangedOnDisk(path)
    return sorted(new_folders, reverse=True)
