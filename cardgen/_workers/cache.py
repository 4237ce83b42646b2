"""Costly results on disk, keyed by their content. It is only ever a shortcut.

An entry is written whole under another name and then renamed, and it carries a checksum, so a
kill, a second build or a bad disk can at worst cause the work to be done again.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 2**30
_SUFFIX = ".entry"
_UNFINISHED = ".unfinished"
_ABANDONED_AFTER_SECONDS = 3600


class Cache:
    def __init__(self, folder: Path | None, most_bytes: int = MOST_BYTES) -> None:
        """With no folder, nothing is kept."""
        self.folder = folder
        self.most_bytes = most_bytes

    @classmethod
    def of_user(cls, enabled: bool = True) -> "Cache":
        if not enabled:
            return cls(None)
        if chosen := os.environ.get("CARDGEN_CACHE_DIR"):
            return cls(Path(chosen).absolute())
        import platformdirs

        return cls(platformdirs.user_cache_path("cardgen", appauthor=False))

    def get(self, key: str) -> bytes | None:
        if self.folder is None:
            return None
        path = self.folder / (key + _SUFFIX)
        try:
            with path.open("rb") as file:
                checksum, data = file.read(4), file.read()
            with suppress(OSError):
                os.utime(path)  # Pruning goes by last use.
        except OSError:
            return None
        return data if checksum == _checksum(key, data) else None

    def put(self, key: str, data: bytes) -> None:
        if self.folder is None:
            return
        unfinished = self.folder / (os.urandom(8).hex() + _UNFINISHED)
        with suppress(OSError):
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                with unfinished.open("wb") as file:
                    file.writelines((_checksum(key, data), data))
                unfinished.replace(self.folder / (key + _SUFFIX))
            finally:
                unfinished.unlink(missing_ok=True)

    def prune(self) -> None:
        """Drops the entries used longest ago until the rest are within the bound."""
        if self.folder is None:
            return
        entries = []
        with suppress(OSError), os.scandir(self.folder) as files:
            for file in files:
                with suppress(OSError):
                    stat = file.stat()
                    if file.name.endswith(_SUFFIX):
                        entries.append((stat.st_mtime, stat.st_size, file.name))
                    elif (
                        file.name.endswith(_UNFINISHED)
                        and time.time() - stat.st_mtime > _ABANDONED_AFTER_SECONDS
                    ):
                        Path(file).unlink()
        kept = 0
        for _, size, name in sorted(entries, reverse=True):
            kept += size
            if kept > self.most_bytes:
                with suppress(OSError):
                    (self.folder / name).unlink()


def _checksum(key: str, data: bytes) -> bytes:
    from cardgen._files.deflate import crc32

    return crc32(data, crc32(key.encode())).to_bytes(4)
