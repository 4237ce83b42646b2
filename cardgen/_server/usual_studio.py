"""The studio that a plain start opens. While it runs, another start finds it and joins it."""

import os
import time
import urllib.error
import urllib.request
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import msgspec
from filelock import FileLock, Timeout

from cardgen._core.findings import OutputError
from cardgen._studio.memory import address_file

_PATIENCE_SECONDS = 60
"""For one that is still starting or stopping, as after a double click too many."""


class UsualStudio:
    """Whoever holds the lock is the usual studio, and the system frees it even after a crash."""

    def __init__(self) -> None:
        self._file = address_file()
        self._lock = FileLock(self._file.with_suffix(".lock"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._file.unlink()
            self._lock.release()

    def running_address(self) -> str | None:
        """With none running, this process becomes it, if the user's settings can be written."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                self._lock.acquire(timeout=0.1)
                self._file.unlink(missing_ok=True)
            except Timeout:
                with suppress(OSError, ValueError):
                    _call(address := self._file.read_text(), "studio.info")
                    return address
            except OSError:
                break
            else:
                break
        return None

    def announce(self, address: str) -> None:
        if self._lock.is_locked:  # The address holds the secret, so only this user may read it.
            with suppress(OSError), open(self._file, "w", opener=_private) as file:
                file.write(address)

    def quit(self) -> bool:
        """Whether one was running. It has stopped when this returns."""
        if not (address := self.running_address()):
            return False
        _call(address, "studio.quit")
        try:
            self._lock.acquire(timeout=_PATIENCE_SECONDS)
        except Timeout:
            raise OutputError("The studio does not stop. End it where it was started.") from None
        return True


def page_of(address: str, game: Path | None) -> str:
    """The address of a game in a running studio, which opens it, or else of the home screen."""
    if not game:
        return f"{address}#/"
    try:
        return f"{address}#/{_call(address, 'game.open', path=str(game))['id']}/cards"
    except urllib.error.HTTPError as refusal:
        with refusal:
            raise OutputError(msgspec.json.decode(refusal.read())["error"]) from None


def _call(address: str, name: str, **fields: str) -> Any:
    body, headers = msgspec.json.encode(fields), {"Content-Type": "application/json"}
    request = urllib.request.Request(f"{address}call/{name}", body, headers)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=_PATIENCE_SECONDS) as reply:
        return msgspec.json.decode(reply.read())


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
