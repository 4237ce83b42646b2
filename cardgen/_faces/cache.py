"""Faces that have been made before, by the content that they were made from."""

import importlib.util
import pickle
import sys
from collections.abc import Hashable
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardgen._assets.icons import ICON_FOLDER
from cardgen._faces.inputs import digest
from cardgen._faces.maker import Made
from cardgen._files.folders import BUNDLED
from cardgen._workers.cache import Cache

_LIBRARIES = ("jinja2", "PIL", "resvg_py", "uharfbuzz", "unicode_segmentation_rs")


class FaceCache:
    """Holds the faces of one game's last run. On disk, they are one entry, to share their parts."""

    def __init__(self, disk: Cache | None = None) -> None:
        self._disk = disk if disk and disk.folder else None
        self._key, self._faces = "", dict[Hashable, Made]()

    def of(self, key: str) -> dict[Hashable, Made]:
        """`key` stands for all that a game's cards share."""
        if key != self._key and self._disk and (data := self._disk.get(digest(version(), key))):
            with suppress(Exception):  # Unpickling can raise nearly anything.
                self._key, self._faces = key, pickle.loads(data)
        return self._faces if key == self._key else {}

    def keep(self, key: str, faces: dict[Hashable, Made], has_new: bool) -> None:
        self._key, self._faces = key, faces
        if self._disk and has_new:
            self._disk.put(digest(version(), key), pickle.dumps(faces))


@cache
def version() -> str:
    """Changes whenever cardgen's code, fonts, icons or libraries do, even between releases."""
    specs = map(importlib.util.find_spec, _LIBRARIES)
    files = [Path(spec.origin) for spec in specs if spec and spec.origin]
    files += [*Path(__file__).parent.parent.rglob("*.py"), *(BUNDLED / "fonts").rglob("*.*")]
    stats = [(path, path.stat()) for path in sorted([*files, *ICON_FOLDER.iterdir()])]
    return digest(sys.version, [f"{path} {s.st_mtime_ns} {s.st_size}" for path, s in stats])
