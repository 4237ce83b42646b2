"""All that a running studio holds: its open games, its jobs and its uploads."""

import hashlib
import os
import tempfile
import threading
from pathlib import Path

from cardgen._app.requests import Loader, PathLike, path_of
from cardgen._studio.jobs import Jobs
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.memory import remember_game
from cardgen._studio.messages import NotFound
from cardgen._studio.uploads import Uploads

_PREVIEWS_KEPT = 3000


class Studio:
    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
        self.scratch = Path(self._scratch.name).resolve()
        """A folder that lasts until the studio stops."""
        self.jobs, self.uploads = Jobs(self.scratch / "jobs"), Uploads(self.scratch / "uploads")
        self.previews = FaceImages(_PREVIEWS_KEPT)
        """Cards of what is not open: designs, imports and the games on the home screen."""
        self.games: dict[str, OpenGame] = {}
        self.first: str | None = None
        """The id of the game that was named on the command line."""
        self.warning: str | None = None
        """Why edits that a page kept from the last run cannot reach this one."""
        self.quitting = threading.Event()
        self._lock = threading.Lock()

    def open(self, name: PathLike, loader: Loader | None = None) -> OpenGame:
        """A game that is open already stays as it is."""
        id = game_id(path := path_of(name))
        with self._lock:
            if id not in self.games:
                game = OpenGame(id, path, loader or Loader(), self.uploads)
                self.games = self.games | {id: game}
            remember_game(path, self.games[id].state.summary.title)
            return self.games[id]

    def game(self, id: str) -> OpenGame:
        if game := self.games.get(id):
            return game
        raise NotFound("That game is not open. Open it again from the home screen.")

    def close_game(self, id: str) -> None:
        with self._lock:
            game = self.games.get(id)
            self.games = {key: each for key, each in self.games.items() if key != id}
        if game:
            game.close()

    def close(self) -> None:
        for id in self.games:
            self.close_game(id)
        self.jobs.close()
        self._scratch.cleanup()


def game_id(path: Path) -> str:
    """The same in every run, so that an address that was kept still means that game."""
    return hashlib.sha256(os.fsencode(os.path.normcase(path))).hexdigest()[:12]
