"""The computer's folders, for choosing one. A browser's own chooser never tells a path."""

import os
import string
from pathlib import Path

import platformdirs

from cardgen._core.findings import OptionError
from cardgen._core.wording import readable
from cardgen._data.locate import GAME_FILE, spreadsheets_in
from cardgen._files.names import portable_name
from cardgen._studio.memory import usual_place
from cardgen._studio.messages import Message

MOST_ENTRIES = 2000
_WINDOWS_HIDDEN = 2


class FolderEntry(Message, frozen=True):
    name: str
    path: str
    kind: str = "folder"
    """folder, game, spreadsheet or drive."""


class FolderListing(Message, frozen=True):
    trail: list[FolderEntry]
    """From the drive down to the folder itself."""
    entries: list[FolderEntry]
    has_more: bool
    shortcuts: list[FolderEntry]


def typed_path(text: str) -> Path:
    """Windows' "Copy as path" adds quotes."""
    path = Path(os.path.expanduser(text.strip().strip('"')))  # noqa: PTH111 (Path's can raise)
    if not path.is_absolute() or "\0" in text:
        raise OptionError(f"Give the folder's whole path, such as {Path.home()}.")
    return Path(os.path.normpath(path))


def chosen_place(text: str | None) -> Path:
    """By default where new games go."""
    return typed_path(text) if text else usual_place()


def nearest_folder(path: Path) -> Path:
    return next((each for each in (path, *path.parents) if os.path.isdir(each)), Path.home())  # noqa: PTH112


def list_folder(folder: Path) -> FolderListing:
    try:
        with os.scandir(folder) as scan:
            names = sorted((each.name for each in scan if _is_shown(each)), key=str.casefold)
    except PermissionError:
        raise OptionError("This computer does not let cardgen look into that folder.") from None
    except OSError:
        raise OptionError(f"There is no folder {readable(str(folder))}.") from None
    entries = [_entry(folder / name) for name in names[:MOST_ENTRIES]]
    sheets = [path for path in spreadsheets_in(folder) if readable(path.name) == path.name]
    entries += [FolderEntry(each.name, str(each), "spreadsheet") for each in sheets[:MOST_ENTRIES]]
    trail = [_entry(each) for each in (*reversed(folder.parents), folder)]
    return FolderListing(trail, entries, max(len(names), len(sheets)) > MOST_ENTRIES, _shortcuts())


def make_folder(parent: Path, name: str) -> Path:
    folder = parent / portable_name(name, "New folder")
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise OptionError(f"That folder cannot be made here: {error.strerror}.") from None
    return folder


def _is_shown(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith((".", "$")) or readable(entry.name) != entry.name:
        return False
    try:
        flags = getattr(entry.stat(follow_symlinks=False), "st_file_attributes", 0)
        return entry.is_dir() and not flags & _WINDOWS_HIDDEN
    except OSError:
        return False


def _entry(folder: Path) -> FolderEntry:
    is_game = os.path.isfile(folder / GAME_FILE)  # noqa: PTH113 (no error if it is closed to us)
    return FolderEntry(folder.name or str(folder), str(folder), "game" if is_game else "folder")


def _shortcuts() -> list[FolderEntry]:
    home = Path.home()
    named = {
        "My games": usual_place(),
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Home folder": home,
        "iCloud Drive": home / "Library/Mobile Documents/com~apple~CloudDocs",
    }
    for pattern in ("OneDrive*", "Dropbox*", "Library/CloudStorage/*"):
        named |= {path.name: path for path in sorted(home.glob(pattern))}
    found = [FolderEntry(name, str(path)) for name, path in named.items()]
    found += [FolderEntry(path.name or path.drive, str(path), "drive") for path in _drives()]
    return [each for each in found if os.path.isdir(each.path)]  # noqa: PTH112


def _drives() -> list[Path]:
    if os.name == "nt":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    return sorted([*Path("/Volumes").glob("[!.]*"), *Path("/media", Path.home().name).glob("*")])
