"""Finding a picture as people name it: in any subfolder or case, with or without its ending."""

import copy
import filecmp
import os
import re
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Protocol

from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import display_path
from cardgen._core.values import field_key
from cardgen._core.wording import Worded, excerpt, listed, nearest, readable
from cardgen._files.image_names import IMAGE_SUFFIXES, split_symbol

MOST_FILES = 20_000
"""How many files of a folder and its subfolders are looked through."""
_MOST_SUGGESTIONS = 20  # Each compares a name with every picture's.
_NOT_ART = ("output", "__macosx", "node_modules", "__pycache__", "venv")
_FOR_PICTURES = lazy_pattern(
    r"(?<![a-z])(art(work)?|images?|imgs?|pictures?|pics?|photos?|assets?|illustrations?|"
    r"graphics|gfx|bilder|imagenes|imagens|immagini)(?![a-z])"
)
# What people leave out of a file's name, or a file's name cannot hold. 'Fire+' is not 'Fire'.
_UNSPOKEN = lazy_pattern(r"[\s_.,:;!?'’\"“”*/\\|()–—-]")
# As in '05_owl', 'owl (1)' and 'owl_v2 FINAL'. A plain 'owl 2' may well be another card.
_FILING = lazy_pattern(r"(?i)^\d+[-_. ]+|(?:[-_ ](?:final|copy|art|v\d+)|\(\d+\)|[-_ ])+$")


def is_picture_name(name: str) -> bool:
    return split_symbol(name)[0].lower().endswith(IMAGE_SUFFIXES)


def is_for_pictures(folder: Path) -> bool:
    return bool(_FOR_PICTURES.search(field_key(folder.name)))


def _is_only_for_pictures(folder: Path) -> bool:
    """'Card art' is, and 'Holiday photos' is not."""
    rest = _FOR_PICTURES.sub("", field_key(folder.name))
    return is_for_pictures(folder) and loose_key(rest) in ("", "card", "cards")


def loose_key(name: str) -> str:
    """What 'Fire Drake' and 'fire_drake.PNG' share."""
    while is_picture_name(name):  # Windows hides endings, so people add a second one.
        name = name.rpartition(".")[0]
    return _UNSPOKEN.sub("", field_key(readable(name)))


def rough_key(name: str) -> str:
    return loose_key(re.sub(r"(?i)^(?:the|an?)[-_ ]", "", name).replace("&", "and"))


class _Searchable(Protocol):
    """What the finder needs of `Folders`, which holds it."""

    @property
    def game(self) -> Path: ...
    @property
    def allowed(self) -> tuple[Path, ...]: ...
    def is_vast(self, folder: Path) -> bool: ...
    def contains(self, path: Path) -> bool: ...
    def find(self, name: str, bases: list[Path]) -> Path | None: ...


class PictureFinder:
    def __init__(self, folders: _Searchable) -> None:
        self._folders = folders
        self._suggestions_left = _MOST_SUGGESTIONS
        self._missing: dict[str, Problem] = {}
        self._found: dict[str, Path] = {}
        self._has_seen_all = True
        self.guessed: dict[str, Path] = {}
        """The files' names that were not exact paths, with what they were taken for."""

    def copy(self) -> "PictureFinder":
        """One that knows what this one does, and whose searches leave no trace here."""
        other = copy.copy(self)
        other._missing, other._found, other.guessed = {**self._missing}, {**self._found}, {}
        return other

    def find(self, name: str) -> Path:
        """The one picture that `name` means. Raises a Problem if there is none, or several."""
        name = split_symbol(name)[0]
        if name not in self._found and name not in self._missing:
            try:
                self._found[name] = self._search(name)
            except Problem as problem:
                # A copy, as its traceback would keep alive all that the callers had in hand.
                self._missing[name] = problem.at(None)
        if name in self._missing:
            raise self._missing[name].at(None)
        return self._found[name]

    def called(self, name: str) -> list[Path]:
        """Every picture of this name, in whatever folder and with whatever ending."""
        return self._index.get(loose_key(name), [])

    def roughly_called(self, name: str) -> list[Path]:
        """As `called`, without a file's numbering and version, or a title's article."""
        return self._rough_index.get(rough_key(name), [])

    def every_picture(self) -> list[Path]:
        return [path for each in self._index.values() for path in each]

    def inside(self, folders: Container[Path]) -> list[Path]:
        return [path for path in self.every_picture() if path.parent in folders]

    def titled(self, title: str) -> Path:
        """As `find`, for a name that is never a path, whatever slashes it has."""
        return self.find(re.sub(r"[/\\]", " ", title))

    def is_known(self, name: str) -> bool:
        """Whether some picture is called so, even one that the game may not read yet."""
        key = loose_key(_as_path(name).name)
        return key in self._index or key in self._neighbours

    def name_of(self, path: Path) -> str:
        """The name that means exactly this picture."""
        game = self._folders.game
        return readable((path.relative_to(game) if path.is_relative_to(game) else path).as_posix())

    def _search(self, name: str) -> Path:
        written, folders = _as_path(name), self._folders
        try:
            if exact := folders.find(name, [folders.game]):
                return exact
        except Problem as outside:
            # A path from another computer, or a picture that has since been copied in.
            copies = [path for path in self.called(written.name) if _is_under(path, written)]
            if not copies and _exists(folders.game, written):
                folder = (folders.game / written).resolve().parent
                outside.hint = _allow_hint(folder)
                raise
            if not self.called(written.name):
                raise
        candidates = self._closest(written)
        if not candidates:
            raise self._not_found(name, written)
        if len(candidates) > 1:
            names = listed((f"'{self.name_of(path)}'" for path in candidates), 4)
            message = f"{excerpt(name, 80)} could be any of {len(candidates)} pictures: {names}"
            hint = "Write the folder and the ending of the one that you mean, or rename the others."
            raise Problem("missing-image", message, hint, culprit=name)
        if is_picture_name(name):
            self.guessed[name] = candidates[0]
        return candidates[0].resolve()

    def _closest(self, written: PurePosixPath) -> list[Path]:
        found = self.called(written.name)
        if written.parent.name and self._has_pictures_in(written.parent):
            # With red/ and blue/ both there, a missing red/dragon.png is not the blue one.
            found = [path for path in found if _is_under(path, written)]
        tests: tuple[Callable[[Path], bool], ...] = (
            lambda path: _is_under(path, written),
            lambda path: path.suffix.lower() == written.suffix.lower(),
            lambda path: written.name.casefold() in (path.name.casefold(), path.stem.casefold()),
        )
        for test in tests:
            found = list(filter(test, found)) or found
        return distinct_pictures(found)

    def _has_pictures_in(self, folder: PurePosixPath) -> bool:
        return field_key(folder.name) in self._folder_names

    def _not_found(self, name: str, written: PurePosixPath) -> Problem:
        message, hint = f"there is no image {excerpt(name, 80)}", None
        if beside := self._beside(written):
            picture, folder = beside
            message = f"the image '{display_path(picture)}' lies outside the game's folder"
            hint = _allow_hint(folder)
        elif (match := self.likely(written.name)) is not None:
            hint = f"Did you mean '{self.name_of(match)}'?"
        elif not self._has_seen_all:
            message += f" among the first {MOST_FILES:,} files"
            hint = "Write its folder and its ending too, as in art/fox.png."
        hint = hint or f"Put the picture in {_shown(self._folders.game)}, or in a folder inside it."
        return Problem("missing-image", message, hint, culprit=name)

    def likely(self, name: str) -> Path | None:
        """The picture that `name` may be a slip for."""
        self._suggestions_left -= 1
        key = loose_key(name)
        if key not in self._index and self._suggestions_left >= 0:
            # scout7 is another card than scout1, and no slip for it.
            digits = re.findall(r"\d+", key)
            alike = [known for known in self._index if re.findall(r"\d+", known) == digits]
            swapped = [known for known in alike if sorted(known) == sorted(key)]
            key = nearest(key, alike, 0.8) or nearest(key, swapped) or key
        return next(iter(self._index.get(key, ())), None)

    def _beside(self, written: PurePosixPath) -> tuple[Path, Path] | None:
        """A picture of this name just outside the game, and the folder to allow for it."""
        for base in (self._folders.game.parent, Path.cwd().resolve()):
            if not written.anchor and ".." not in written.parts and _exists(base, written):
                return base / written, base / written.parts[0] if written.parent.name else base
        if found := self._neighbours.get(loose_key(written.name)):
            outer = self._folders.game.parent
            return found[0], outer / found[0].relative_to(outer).parts[0]
        return None

    @cached_property
    def _index(self) -> dict[str, list[Path]]:
        folders = self._folders
        paths = (path for root in (folders.game, *folders.allowed) for path in self._in(root))
        return _by_key(path for path in paths if not path.is_symlink() or folders.contains(path))

    @cached_property
    def _rough_index(self) -> dict[str, list[Path]]:
        return _by_key(
            self.every_picture(), lambda name: rough_key(_FILING.sub("", Path(name).stem))
        )

    @cached_property
    def _folder_names(self) -> set[str]:
        return {field_key(path.parent.name) for path in self.every_picture()}

    @cached_property
    def _neighbours(self) -> dict[str, list[Path]]:
        """Only their names are ever looked at, to say what to allow."""
        game = self._folders.game
        beside = [f for f in _listing(game.parent)[1] if _is_only_for_pictures(f) and f != game]
        found = (path for folder in beside for path in self._in(folder))
        return _by_key(path for path in found if not self._folders.contains(path))

    def _in(self, root: Path) -> Iterator[Path]:
        """Nearest first. Of a home folder, only the subfolders that are named for pictures."""
        waiting, seen = deque([root]), 0
        while waiting and seen < MOST_FILES:
            folder = waiting.popleft()
            files, subfolders = _listing(folder)
            seen += len(files) + len(subfolders)
            yield from (folder / name for name in files if is_picture_name(name))
            is_vast = folder == root and self._folders.is_vast(root)
            waiting.extend(filter(is_for_pictures, subfolders) if is_vast else subfolders)
        if waiting and self._folders.contains(root):
            self._has_seen_all = False


def distinct_pictures(paths: Iterable[Path]) -> list[Path]:
    """Copies of one file are one picture."""
    kept: list[Path] = []
    for path in paths:
        with suppress(OSError):  # Opening it will say what is wrong with it.
            if kept and filecmp.cmp(kept[0], path, shallow=False):
                continue
        kept.append(path)
    return kept


def _listing(folder: Path) -> tuple[list[str], list[Path]]:
    """The names of its files, and its subfolders. One that cannot be read offers no pictures."""
    try:
        with os.scandir(folder) as scan:
            found = sorted((e.name, e.is_dir(follow_symlinks=False)) for e in scan)
    except OSError:
        return [], []
    found = [(name, is_folder) for name, is_folder in found if not name.startswith(".")]
    subfolders = [folder / n for n, is_folder in found if is_folder and n.lower() not in _NOT_ART]
    return [name for name, is_folder in found if not is_folder], subfolders


def _by_key(paths: Iterable[Path], key: Callable[[str], str] = loose_key) -> dict[str, list[Path]]:
    index: dict[str, list[Path]] = {}
    for path in dict.fromkeys(paths):
        index.setdefault(key(path.name), []).append(path)
    index.pop("", None)
    return index


def _as_path(name: str) -> PurePosixPath:
    # Windows' "Copy as path" adds the quotes.
    return PurePosixPath(name.strip().strip('"').replace("\\", "/"))


def _is_under(path: Path, written: PurePosixPath) -> bool:
    return field_key(written.parent.name) in map(field_key, path.parent.parts)


def _exists(base: Path, written: PurePosixPath) -> bool:
    # Windows would reach for the network merely to look at //host/share.
    return not str(written).startswith("//") and os.path.isfile(base / written)  # noqa: PTH113


def _shown(folder: Path) -> str:
    name = display_path(folder)
    return f"the folder '{readable(folder.name or str(folder)) if name == '.' else name}'"


def _allow_hint(folder: Path) -> str:
    name = display_path(folder)
    name = name if re.fullmatch(r"[\w./\\:-]+", name) else f'"{name}"'
    return Worded(
        f"Add --allow {name} to the command, or copy the pictures into the game's folder.",
        "Copy the pictures into the game's folder.",
    )
