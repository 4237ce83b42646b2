"""The studio's port. A browser keeps unsaved edits for one port, so a restart needs the same."""

import errno
import socket
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from cardgen._core.findings import OptionError, OutputError
from cardgen._files.staging import staged
from cardgen._sheets.profiles import profiles_path

_USUAL_PORT = 47291
_MOST_REMEMBERED = 8
_Starts = list[tuple[int, str]]
"""Each port that was used, the latest first, with what the studio was last started on there."""


class Listening(NamedTuple):
    listener: socket.socket
    warning: str | None = None


def listen(port: int | None, started_on: str) -> Listening:
    """Port 0 is any that is free. None is that of the last such start, or else one used before."""
    if port is not None:
        return Listening(_listener(port))
    starts = _read()
    own = [port for port, what in starts if what == started_on]
    for tried in dict.fromkeys([*own, *(port for port, _ in starts), _USUAL_PORT]):
        with suppress(OptionError):
            listener = _listener(tried)
            break
    else:
        listener = _listener(0)
    port = listener.getsockname()[1]
    _write([(port, started_on), *(start for start in starts if start[0] != port)])
    if not own or port in own:
        return Listening(listener)
    return Listening(
        listener,
        "The studio has a new address, as its last one is in use. If you changed anything while "
        "cardgen was stopped, the browser still has it. It is saved when the studio next runs at "
        f"the old address, which `cardgen studio --port {own[0]}` asks for.",
    )


def _listener(port: int) -> socket.socket:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = "another program has it" if error.errno == errno.EADDRINUSE else "it is reserved"
        raise OptionError(f"Port {port} cannot be used: {reason}. Leave out --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _read() -> _Starts:
    try:
        starts = msgspec.json.decode(_file().read_bytes(), type=_Starts)
    except (OSError, msgspec.DecodeError):
        return []
    return [start for start in starts if 0 < start[0] < 2**16]


def _write(starts: _Starts) -> None:
    with suppress(OutputError), staged(_file().parent) as staging:
        staging.path_for(_file()).write_bytes(msgspec.json.encode(starts[:_MOST_REMEMBERED]))


def _file() -> Path:
    return profiles_path().with_name("ports.json")
