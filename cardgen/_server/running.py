"""The studio from start to stop. It listens on loopback only."""

import secrets
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import uvicorn

from cardgen._app.requests import Loader, PathLike
from cardgen._server.guards import Guard
from cardgen._server.ports import listen
from cardgen._server.routes import application
from cardgen._studio.studio import Studio

_SECONDS_A_TURN = 0.0005
"""By Python's own 5 ms, a picture would wait that long for a check after each call into C."""
_SECONDS_BETWEEN_RESTS = 60


class RunningStudio(NamedTuple):
    studio: Studio
    server_port: int
    token: str

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/{self.token}/"


@contextmanager
def running_studio(
    game: PathLike | None = None, loader: Loader | None = None, port: int | None = 0
) -> Iterator[RunningStudio]:
    """Port 0 is any that is free, and None is the same as the last time if that is."""
    with ExitStack() as stack:
        listener, warning = listen(port, ascii(str(Path(game).resolve())) if game else "")
        stack.enter_context(listener)
        studio = Studio()
        studio.warning = warning
        stack.callback(studio.close)
        stack.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(_SECONDS_A_TURN)
        studio.first = studio.open(game, loader).id if game else None
        running = RunningStudio(studio, listener.getsockname()[1], secrets.token_urlsafe(18))
        config = uvicorn.Config(
            Guard(application(studio), running.token, running.server_port),
            loop="asyncio",
            http="h11",
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            timeout_graceful_shutdown=5,
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        threading.Thread(target=_rest_games, args=[studio], daemon=True).start()
        try:
            yield running
        finally:
            studio.quitting.set()
            server.should_exit = True
            for id in studio.games:  # Which ends the requests that wait for one.
                studio.close_game(id)
            thread.join()


def _rest_games(studio: Studio) -> None:
    while not studio.quitting.wait(_SECONDS_BETWEEN_RESTS):
        studio.rest_unwatched()
