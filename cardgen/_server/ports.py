"""The studio's port. A browser keeps unsaved edits for one port, so a restart needs the same."""

import errno
import socket
from contextlib import suppress
from typing import NamedTuple

from cardgen._core.findings import OptionError
from cardgen._studio.memory import remember_port, remembered

_USUAL_PORT = 47291


class Listening(NamedTuple):
    listener: socket.socket
    warning: str | None = None


def listen(port: int | None, started_on: str) -> Listening:
    """Port 0 is any that is free. None is that of the last such start, or else one used before."""
    if port is not None:
        return Listening(_listener(port))
    starts = remembered().ports
    own = [port for port, what in starts if what == started_on]
    for tried in dict.fromkeys([*own, *(port for port, _ in starts), _USUAL_PORT]):
        with suppress(OptionError):
            listener = _listener(tried)
            break
    else:
        listener = _listener(0)
    port = listener.getsockname()[1]
    remember_port(port, started_on)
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
