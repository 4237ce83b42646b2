"""What tells one installation of cardgen from another, for results that are kept on disk."""

import hashlib
import importlib.util
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardgen._files.folders import BUNDLED

_PACKAGE = Path(__file__).parent.parent
_LIBRARIES = ("PIL", "jinja2", "pypdfium2", "reportlab", "uharfbuzz")
_OF_NO_EFFECT = ("__pycache__", "_server", "card_data", "fonts", "templates")


@cache
def code_version() -> str:
    """Changes with its code, its fonts and icons, Python or any library, even between releases."""
    own = (_PACKAGE, BUNDLED / "fonts", BUNDLED / "templates" / "icons")
    found: list[object] = [sys.version, *(sorted(_files_in(str(folder))) for folder in own)]
    specs = map(importlib.util.find_spec, _LIBRARIES)
    for folder in sorted(
        {Path(spec.origin).parent.parent for spec in specs if spec and spec.origin}
    ):
        with suppress(OSError):  # The names of these folders hold the libraries' versions.
            found += sorted(path.name for path in folder.glob("*-info"))
    return hashlib.sha256(ascii(found).encode()).hexdigest()


def _files_in(folder: str) -> Iterator[tuple[str, int, int]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield entry.path, (stat := entry.stat()).st_mtime_ns, stat.st_size
            elif entry.name not in _OF_NO_EFFECT:
                yield from _files_in(entry.path)
