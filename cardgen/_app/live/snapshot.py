"""A reading with every card laid out and checked."""

from cardgen._app.reading import Reading
from cardgen._core.progress import Progress
from cardgen._faces.cache import FaceCache
from cardgen._validation.pipeline import inspect


class Snapshot:
    """Made by the same steps as a build, so it cannot differ from what a build would print."""

    def __init__(self, reading: Reading, cache: FaceCache, progress: Progress) -> None:
        self.reading, self.game = reading, reading.game
        self.report = inspect(reading.game, progress=progress, cache=cache)
