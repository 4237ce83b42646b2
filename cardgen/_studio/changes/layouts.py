"""Changes to the elements of a layout."""

from pathlib import Path

from cardgen._edit.layout_edits import EditedLayout
from cardgen._edit.tag_matching import matching_tags
from cardgen._studio.changes.layout_steps import (
    AnyOperation,
    SetOperation,
    ShiftOperation,
    after_step,
    replayed,
)
from cardgen._studio.editing import Change, Conflict, ConflictingValue, Editing, Refusal
from cardgen._studio.messages import checked_value
from cardgen._studio.reading.layout_files import bundled_original


class EditLayout(Change, frozen=True, tag="edit_layout"):
    """It says all that it was made from, so it holds whatever has happened to the file since."""

    file: str
    base: str
    """The text that the page last saw, in which the tags are counted."""
    step: list[AnyOperation]
    earlier: tuple[list[AnyOperation], ...] = ()
    """The steps that were made on `base` before this one."""
    old: str | None = None
    """Given after a conflict, when this change is to win."""

    def make(self, editing: Editing) -> None:
        path = own_layout(editing, self.file)
        before, _ = replayed(path, checked_value(self.base), self.earlier)
        if self.old is not None:
            return self._overrule(editing, path, before)
        old, new = before.source.text, after_step(before, self.step).source.text
        try:
            editing.merge_text(path, old, new)
        except Conflict:
            yours, theirs = (_new_lines(old, text) for text in (new, editing.text(path).text))
            raise Conflict([ConflictingValue(None, [self.file], yours, theirs)]) from None

    def _overrule(self, editing: Editing, path: Path, before: EditedLayout) -> None:
        now = EditedLayout(editing.text(path))
        moved = matching_tags(before.layout, now.layout)

        def key_of(tag: int) -> int:
            if (at := before.tag(tag).start_tag.start) not in moved:
                raise Refusal(f"That element is no longer in {path.name}.")
            return moved[at]

        mine = after_step(before, self.step)
        step = [_absolute(operation, mine) for operation in self.step]
        editing.write(path, after_step(now, step, key_of).source)


class CopyLayout(Change, frozen=True, tag="copy_layout"):
    file: str

    def make(self, editing: Editing) -> None:
        own_layout(editing, self.file)


def own_layout(editing: Editing, name: str) -> Path:
    """A bundled one is copied into the game first."""
    path = editing.path(name)
    if editing.content(path) is None:
        if not (original := bundled_original(name)):
            raise Refusal(f"{name} is no longer in the game.")
        editing.write(path, original.read_bytes())
    return path


def _absolute(operation: AnyOperation, mine: EditedLayout) -> AnyOperation:
    """A shift would add to the other side's value, in place of winning over it."""
    if isinstance(operation, ShiftOperation) and operation.tag >= 0:
        for each in mine.tag(operation.tag).attributes:
            if each.name == operation.name:
                return SetOperation(
                    operation.tag, each.name, each.value_span.of(mine.source.text), True
                )
    return operation


def _new_lines(old: str, new: str) -> str:
    known = set(old.split("\n"))
    return "\n".join(line.strip() for line in new.split("\n") if line not in known)
