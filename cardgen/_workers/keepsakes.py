"""Python's own objects in the cache, for the next run of the very same code."""

import hashlib
import pickle
from typing import Any

from cardgen._files.folders import Folders
from cardgen._workers.cache import Cache
from cardgen._workers.code_version import code_version


class Keepsakes:
    def __init__(self, cache: Cache, folders: Folders) -> None:
        """Reading a pickle runs it, so none is used where the game could have brought one along."""
        is_foreign = cache.folder and folders.could_have_brought(cache.folder)
        self._cache = Cache(None) if is_foreign else cache

    def __bool__(self) -> bool:
        return self._cache.folder is not None

    def get(self, key: str) -> Any:
        """None if there is nothing, or if a font or icon that it refers to has gone."""
        data = self._cache.get(_entry(key)) if self else None
        try:
            return pickle.loads(data) if data else None
        except Exception:
            return None

    def put(self, key: str, value: object) -> None:
        if self:
            self._cache.put(_entry(key), pickle.dumps(value, pickle.HIGHEST_PROTOCOL))

    def prune(self) -> None:
        self._cache.prune()


def _entry(key: str) -> str:
    return hashlib.sha256(ascii((code_version(), key)).encode()).hexdigest()
