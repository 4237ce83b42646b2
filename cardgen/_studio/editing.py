"""What every kind of change is made with. The kinds themselves are in `changes`."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Self

from cardgen._edit.history import EditStep
from cardgen._edit.merging import Clash, merging
from cardgen._edit.source_text import ChangedOnDisk, Refusal, SourceText
from cardgen._files.folders import BUNDLED, is_installed
from cardgen._files.image_names import IMAGE_SUFFIXES
from cardgen._files.names import is_portable
from cardgen._studio.messages import Message, ValueOrNone
from cardgen._studio.reading.card_locks import part_of_cardgen
from cardgen._studio.reading.reading import Reading
from cardgen._studio.uploads import Uploads

__all__ = ["Change", "ChangedOnDisk", "Conflict", "ConflictingValue", "Editing", "Refusal"]

_WRITTEN_SUFFIXES = (
    *IMAGE_SUFFIXES,
    *(".ttf", ".otf", ".ttc", ".woff", ".woff2", ".j2", ".xml", ".md", ".txt"),
    *(".yaml", ".yml", ".json", ".jsonl", ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"),
)
"""A game's data. Nothing that could be run is ever written."""


class ConflictingValue(Message, frozen=True):
    card: str | None
    path: list[str]
    """A field and its parts, a setting's keys, or a file's name."""
    yours: ValueOrNone
    theirs: ValueOrNone


class Conflict(Refusal):
    """The same value has been changed twice. Nothing was written."""

    def __init__(self, values: list[ConflictingValue], message: str = "") -> None:
        super().__init__(
            message or "That has been changed elsewhere meanwhile. Choose which to keep."
        )
        self.values = values


class Editing:
    """One edit as it is made. If any of its changes raises, all of them are taken back."""

    def __init__(
        self,
        step: EditStep,
        reading: Reading,
        read_again: Callable[[], Reading] | None,
        uploads: Uploads,
    ) -> None:
        """Without `read_again` this is a draft, and writes nothing."""
        self._step, self._reading, self._read_again = step, reading, read_again
        self._is_read = True
        self.uploads, self.game_file = uploads, reading.game_file
        self.added: list[str] = []
        """The keys of new cards, for the reply."""

    def make(self, changes: Sequence["Change"]) -> None:
        start = 0
        for end, change in enumerate(changes, 1):
            if end == len(changes) or type(changes[end]) is not type(change):
                change.make_all(self, changes[start:end])
                start = end

    @property
    def reading(self) -> Reading:
        """The game with the changes so far. After a change, this reads it again."""
        if self._read_again and not self._is_read:
            self._step.write()
            self._reading, self._is_read = self._read_again(), True
        return self._reading

    def path(self, name: str) -> Path:
        """The file that the page calls `name`. It is one that the game may read."""
        folders = self._reading.game.folders
        try:
            # Windows would reach for the network merely to resolve //host/share.
            is_shared = name.replace("\\", "/").startswith("//")
            if not is_shared and folders.contains(folders.game / name):
                return (folders.game / name).resolve()
        except (OSError, ValueError, RuntimeError):
            pass
        raise Refusal(f"{name} is outside the game's folder.")

    def unused_name(self, stem: str, suffix: str) -> str:
        """For a new file in the game's folder."""
        names = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
        return next(name for name in names if self.content(self.path(name)) is None)

    def content(self, path: Path) -> bytes | None:
        """With the changes so far. None if there is no such file."""
        data = self._step.content(path)
        if self._is_read and data != self._reading.contents.get(path, data):
            raise ChangedOnDisk(path)
        return data

    def text(self, path: Path) -> SourceText:
        """A file that is not there is empty."""
        return SourceText(path, self.content(path) or b"")

    def write(self, path: Path, data: SourceText | bytes | None) -> None:
        """None removes the file."""
        self._check_writable(path)
        new = data.to_bytes() if isinstance(data, SourceText) else data
        if new != self.content(path):
            self._step.put(path, new)
            self._is_read = False

    def merge_text(self, path: Path, old: str, new: str) -> None:
        """Makes the change from `old` to `new` in a file that may have changed since `old`."""
        now = self.text(path)
        try:
            self.write(path, now.with_splices(merging(old, new, now.text)))
        except Clash:
            name = self._reading.file_name(path)
            raise Conflict([ConflictingValue(None, [name], new, now.text)]) from None

    def _check_writable(self, path: Path) -> None:
        game, path = self._reading.game, path.resolve()
        if any(path.is_relative_to(BUNDLED / name) for name in ("templates", "fonts")):
            raise Refusal(f"{path.name} is part of cardgen. Copy it into the game first.")
        if is_installed(path):
            raise Refusal(part_of_cardgen(game))
        if not game.folders.contains(path):
            raise Refusal(f"{path.name} is outside the game's folder.")
        if path.suffix.lower() not in _WRITTEN_SUFFIXES:
            raise Refusal(f"{path.name} is not a picture, a font, a layout or a file of cards.")
        if not path.exists() and not _is_plain_new_file(path, game.folders.game):
            raise Refusal(f"A new file cannot be called {self._reading.file_name(path)}.")


class Change(Message, frozen=True, tag_field="kind"):
    """A kind of change has a tag, and gives either `make` or `make_all`."""

    def make(self, editing: Editing) -> None:
        raise NotImplementedError

    @classmethod
    def make_all(cls, editing: Editing, changes: Sequence[Self]) -> None:
        """For changes of this kind that follow each other, where one pass is quicker."""
        for change in changes:
            change.make(editing)


def _is_plain_new_file(path: Path, folder: Path) -> bool:
    return path.is_relative_to(folder) and all(map(is_portable, path.relative_to(folder).parts))
