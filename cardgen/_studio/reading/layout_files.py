"""The page knows a bundled layout by the name that its copy in the game will have."""

from pathlib import Path

from cardgen._files.folders import BUNDLED
from cardgen._studio.reading.reading import Reading


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(BUNDLED / "templates")


def layout_name(path: Path, reading: Reading) -> str:
    return path.relative_to(BUNDLED).as_posix() if is_bundled(path) else reading.file_name(path)


def bundled_original(name: str) -> Path | None:
    path = (BUNDLED / name).resolve() if name.startswith("templates/") else None
    return path if path and is_bundled(path) and path.is_file() else None
