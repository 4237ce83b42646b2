"""A preview from start to stop: the server, and the watch that feeds it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cardgen._app.live.session import Session
from cardgen._app.live.watching import saves
from cardgen._core.findings import OptionError
from cardgen._model.game import Game
from cardgen._server.server import PreviewServer


@contextmanager
def running_preview(load: Callable[[], Game], port: int = 0) -> Iterator[PreviewServer]:
    session, stop = Session(load), threading.Event()
    try:
        server = PreviewServer(session, port)
    except OSError as error:
        raise OptionError(
            f"Port {port} cannot be used: {error.strerror}. Leave out --port."
        ) from None
    changes = saves(session.snapshot.game, stop)
    next(changes)

    def follow() -> None:
        for _ in changes:
            session.reload()

    jobs = (follow, lambda: server.serve_forever(0.05))
    threads = [threading.Thread(target=job, daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield server
    finally:
        stop.set()
        session.close()
        server.shutdown()
        server.server_close()
        for thread in threads:
            thread.join()
