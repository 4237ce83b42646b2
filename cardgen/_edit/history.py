"""One history of undo and redo over several files. It never overwrites an outside change."""

import shutil
import stat
from contextlib import suppress
from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._edit.merging import Clash, merging
from cardgen._edit.source_text import ChangedOnDisk, Refusal, SourceText
from cardgen._files.staging import staged
from cardgen._files.textfile import read_bytes

Contents = dict[Path, bytes | None]
"""None stands for no file."""
_MOST_BYTES_KEPT = 500 * 2**20


class EditStep:
    """The files that one step changes. Each change sees those that came before it."""

    def __init__(self, what: str, group: str | None = None) -> None:
        self.what, self.group = what, group
        self.before: Contents = {}
        self.after: Contents = {}
        self.new_folders: list[Path] = []
        self._on_disk: Contents = {}

    def content(self, path: Path) -> bytes | None:
        path = path.resolve()  # Or a link would be replaced, and not the file that it leads to.
        if path not in self._on_disk:
            self._on_disk[path] = content_of(path)
        return self.after.get(path, self._on_disk[path])

    def put(self, path: Path, data: bytes | None) -> None:
        if data != (old := self.content(path)):
            self.before.setdefault(path.resolve(), old)
            self.after[path.resolve()] = data

    def write(self) -> None:
        """Writes all the files that still differ, or none."""
        if wanted := {p: data for p, data in self.after.items() if data != self._on_disk[p]}:
            self.new_folders += _write({path: self._on_disk[path] for path in wanted}, wanted)
            self._on_disk |= wanted

    def take_back(self) -> None:
        self.after = dict(self.before)
        self.write()
        _remove_empty(self.new_folders)

    def reversed(self) -> "EditStep":
        """The step that takes this one back, and keeps what was changed outside since."""
        step = EditStep(self.what)
        for path, old in self.before.items():
            step.put(path, _carried_over(path, self.after[path], old, step.content(path)))
        return step

    @property
    def size(self) -> int:
        return sum(len(data or b"") for data in (*self.before.values(), *self.after.values()))


class EditHistory:
    def __init__(self) -> None:
        self._done: list[EditStep] = []
        self._undone: list[EditStep] = []

    @property
    def undoable(self) -> str | None:
        return self._done[-1].what if self._done else None

    @property
    def redoable(self) -> str | None:
        return self._undone[-1].what if self._undone else None

    def take(self, step: EditStep) -> None:
        """Writes it. It joins the last step if they are of one group, as typed letters are."""
        step.write()
        if step.after == step.before:
            return
        if self._done and not self._undone and _goes_on(last := self._done[-1], step):
            self._done.pop()
            step.before, step.after = step.before | last.before, last.after | step.after
            step.new_folders += last.new_folders
        self._done += [step] * (step.after != step.before)
        self._undone.clear()
        while self._done[1:] and sum(each.size for each in self._done) > _MOST_BYTES_KEPT:
            del self._done[0]

    def undo(self) -> EditStep:
        return _reverse(self._done, self._undone, "undo")

    def redo(self) -> EditStep:
        return _reverse(self._undone, self._done, "redo")


def content_of(path: Path) -> bytes | None:
    return read_bytes(path) if path.exists() else None


def _goes_on(last: EditStep, step: EditStep) -> bool:
    """Not after an outside change, which undoing the two as one would take back too."""
    untouched = all(last.after.get(path, data) == data for path, data in step.before.items())
    return step.group is not None and step.group == last.group and untouched


def _reverse(steps: list[EditStep], others: list[EditStep], verb: str) -> EditStep:
    if not steps:
        raise Refusal(f"There is nothing to {verb}.")
    try:
        step = steps[-1].reversed()
    except Clash as clash:
        # Or it would bar the way to all the steps before it.
        raise Refusal(
            f"That has been changed again in {clash}, so it was left as it is. "
            f"{verb.title()} now skips {steps.pop().what}."
        ) from None
    step.write()
    _remove_empty(steps.pop().new_folders)
    others.append(step)
    return step


def _carried_over(
    path: Path, base: bytes | None, ours: bytes | None, theirs: bytes | None
) -> bytes | None:
    if theirs in (base, ours):
        return ours
    if base is not None and ours is not None and theirs is not None:
        with suppress(Problem, Clash):
            old, new, now = (SourceText(path, data) for data in (base, ours, theirs))
            return now.with_splices(merging(old.text, new.text, now.text)).to_bytes()
    raise Clash(path.name)


def _remove_empty(folders: list[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()  # Succeeds only if nothing else was put there.


def _write(expected: Contents, wanted: Contents) -> list[Path]:
    """Returns the folders that had to be made."""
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
            if content_of(path) != data:
                raise ChangedOnDisk(path)
    return list(new_folders)
