"""Which files are layouts, and which of those are bundled."""

from pathlib import Path

from cardgen._files.folders import BUNDLED


def is_layout(path: Path) -> bool:
    return path.suffix.lower() in (".j2", ".xml")


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(BUNDLED / "templates")


def bundled_original(name: str) -> Path | None:
    path = (BUNDLED / name).resolve() if name.startswith("templates/") else None
    return path if path and is_bundled(path) and path.is_file() else None
