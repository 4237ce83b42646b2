"""Making a folder hold exactly some files, without touching those that it has already."""

import shutil
from collections.abc import Mapping
from pathlib import Path

Contents = Mapping[str, bytes | Path]
"""By each file's name: what it holds, or the file that it is a copy of."""


def mirror(folder: Path, contents: Contents) -> None:
    wanted = {folder / name: content for name, content in contents.items()}
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        if path not in wanted or not _holds(path, wanted[path]):
            path.unlink()
    for path, content in wanted.items():
        if path.exists():
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
            continue
        try:
            path.hardlink_to(content)
        except OSError:  # A memory stick has no links.
            shutil.copy2(content, path)


def _holds(path: Path, content: bytes | Path) -> bool:
    if isinstance(content, bytes):
        return path.read_bytes() == content
    one, other = path.stat(), content.stat()
    return (one.st_size, one.st_mtime_ns) == (other.st_size, other.st_mtime_ns)
