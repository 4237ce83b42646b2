"""Where a game's files are looked for, and the fence around them."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._core.wording import Worded, excerpt, nearest
from cardgen._files.picture_finder import PictureFinder

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the bundled folders inside the package; a clone has them beside it.
BUNDLED = _PACKAGE if (_PACKAGE / "card_data").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Folders:
    game: Path
    allowed: tuple[Path, ...] = ()

    @cached_property
    def project(self) -> Path | None:
        """The folder that holds card_data/, if the game is in one."""
        return self.game.parent.parent if self.game.parent.name == "card_data" else None

    @cached_property
    def pictures(self) -> PictureFinder:
        return PictureFinder(self)

    @cached_property
    def _readable(self) -> tuple[Path, ...]:
        project = [self.project] if self.project else []
        if self.project and self.is_vast(self.project):
            project = [self.project / name for name in ("card_data", "templates", "fonts")]
        return (self.game, *project, BUNDLED / "templates", BUNDLED / "fonts", *self.allowed)

    @staticmethod
    def is_vast(folder: Path) -> bool:
        """Whether it is a home folder, holds one, or is a drive's root: far more than a game."""
        home = Path(os.path.expanduser("~")).resolve()  # noqa: PTH111 (Path.home can raise)
        return home.is_relative_to(folder) or folder.parent == folder or _is_volume(folder)

    def search_path(self, subfolder: str) -> list[Path]:
        """Where layouts ('templates') or fonts ('fonts') are looked for, nearest first."""
        bases = (self.game, self.project, BUNDLED)
        return list(dict.fromkeys([self.game, *(base / subfolder for base in bases if base)]))

    def contains(self, path: Path) -> bool:
        """Whether the game may read `path`, once links and '..' are followed."""
        return any(map(path.resolve().is_relative_to, self._readable))

    def could_have_brought(self, path: Path) -> bool:
        """Whether `path` may have come with the game. All of a home folder did not."""
        roots = (root for root in (self.game, self.project) if root and not self.is_vast(root))
        places = (Path(os.path.realpath(path)), path.absolute())
        return any(place.is_relative_to(root) for root in roots for place in places)

    def find(self, name: str, bases: list[Path]) -> Path | None:
        """The first file called `name` under one of `bases`."""
        relative = name.strip().replace("\\", "/")
        for base in bases:
            try:
                # Windows would reach for the network merely to resolve //host/share.
                if relative.startswith("//") or not self.contains(base / relative):
                    raise _outside(name)
                if (base / relative).is_file():
                    return (base / relative).resolve()
            except (OSError, ValueError, RuntimeError):
                continue
        return None

    def file(self, name: str, code: str = "missing-file", what: str = "file") -> Path:
        """The file `name`, relative to the game's folder."""
        if path := self.find(name, [self.game]):
            return path
        if not self.game.exists():
            message = "the game's folder has been moved, renamed or deleted"
            raise Problem(code, message, "Put it back, or open the game where it is now.")
        match = self.nearest_file(name, [self.game])
        hint = f"Did you mean '{match}'?" if match else "Paths start from the game's folder."
        raise Problem(code, f"there is no {what} {excerpt(name, 80)}", hint, culprit=name)

    def nearest_file(self, name: str, bases: list[Path]) -> str | None:
        names = [
            path.relative_to(base).as_posix()
            for base in bases
            for pattern in ("*.*", "*/*.*")
            for path in sorted(base.glob(pattern))[:500]
        ]
        same_name = (known for known in names if known.endswith(f"/{name}"))
        return next(same_name, None) or nearest(name, names, 0.75)


def _is_volume(folder: Path) -> bool:
    """A memory stick or a second disk, where macOS and Linux put those."""
    return folder.parts[1:2] in (("Volumes",), ("media",), ("mnt",)) and os.path.ismount(folder)


def _outside(name: str) -> Problem:
    hint = "Copy it into the game's folder" + Worded(
        ", or allow its folder with --allow FOLDER.", "."
    )
    message = f"{excerpt(name, 80)} is outside the game's folder"
    return Problem("outside-game", message, hint, culprit=name)


def is_installed(path: Path) -> bool:
    """Whether a file is part of an installed cardgen, and so not the user's to change."""
    return path.is_relative_to(BUNDLED) and (BUNDLED / "__init__.py").exists()
