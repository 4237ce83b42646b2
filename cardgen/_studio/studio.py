"""All that a running studio holds: its open games, its jobs and its uploads."""

import gc
import hashlib
import os
import tempfile
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen._app.requests import Loader, PathLike, path_of
from cardgen._core.findings import OptionError
from cardgen._studio.jobs import Jobs
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.live.lasting import Lasting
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
        """Those that are awake."""
        self._resting: dict[str, Lasting] = {}
        self._unused: set[str] = set()
        self.first: str | None = None
        """The id of the game that was named on the command line."""
        self.warning: str | None = None
        """Why edits that a page kept from the last run cannot reach this one."""
        self.quitting = threading.Event()
        self._opening = threading.RLock()
        """Held while a game is opened or closed, which takes a while."""
        self._lock = threading.Lock()
        """Held for a moment, so that no game is handed out just as it is put to rest."""

    def open(self, name: PathLike, loader: Loader | None = None) -> OpenGame:
        """A game that is open already stays as it is."""
        id = game_id(path := path_of(name))
        with self._opening:
            game = self._woken(id) or self._started(Lasting(id, path, loader or Loader()))
            remember_game(path, game.state.summary.title)
            return game

    def game(self, id: str) -> OpenGame:
        """Wakes it if it rests."""
        if game := self._in_use(id) or self._woken(id):
            return game
        raise NotFound("That game is not open. Open it again from the home screen.")

    def rest_unwatched(self) -> None:
        """Closes the games that nothing has used since the last time, but keeps what must last.

        The first stays awake, as programs keep the names of its images from the released addresses.
        """
        with self._opening:
            with self._lock:
                unheard = {id for id, game in self.games.items() if not game.board.is_heard}
                ids, self._unused = self._unused & unheard, unheard - {self.first}
                games = [self.games[id] for id in ids]
                self.games = {id: game for id, game in self.games.items() if id not in ids}
            while games:
                self._resting[games[-1].id] = games[-1].lasting
                games.pop().close()
        if ids:
            gc.collect()  # A game is full of cycles, and an idle studio would never collect them.

    def close_game(self, id: str) -> None:
        """For good, with its history."""
        with self._opening:
            self._resting.pop(id, None)
            if game := self.games.get(id):
                self.games = {key: each for key, each in self.games.items() if key != id}
                game.close()

    def _in_use(self, id: str) -> OpenGame | None:
        with self._lock:
            self._unused.discard(id)
            return self.games.get(id)

    def _woken(self, id: str) -> OpenGame | None:
        with self._opening:
            if (lasting := self._resting.get(id)) and lasting.path.exists():
                with suppress(OptionError):  # The language that it was shown in may have gone.
                    return self._started(lasting)
                return self._started(replace(lasting, loader=replace(lasting.loader, lang=None)))
            return self._in_use(id)

    def _started(self, lasting: Lasting) -> OpenGame:
        game = OpenGame(lasting, self.uploads)
        self._resting.pop(game.id, None)
        self._unused.discard(game.id)
        self.games = self.games | {game.id: game}
        return game

    def close(self) -> None:
        for id in self.games:
            self.close_game(id)
        self.jobs.close()
        self._scratch.cleanup()


def game_id(path: Path) -> str:
    """The same in every run, so that an address that was kept still means that game."""
    return hashlib.sha256(os.fsencode(os.path.normcase(path))).hexdigest()[:12]
