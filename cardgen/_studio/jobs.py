"""Long work that the page watches, can cancel, and downloads the result of."""

import logging
import secrets
import shutil
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from cardgen._core.findings import CardgenError
from cardgen._core.progress import Progress
from cardgen._studio.messages import BUG, Message, NotFound, error_words

_MOST_KEPT = 30


class JobResult(NamedTuple):
    download: Path | None = None
    """A file, or a folder, which is then sent as a zip."""
    message: str = ""
    saved: Path | None = None
    """What it wrote to stay on this computer, in place of a download."""


Work = Callable[[Path, Progress], JobResult]
"""It gets an empty folder of its own. Cancelling raises from its next report of progress."""


class JobState(Message, frozen=True):
    id: str
    game: str | None
    title: str
    status: Literal["running", "done", "failed", "cancelled"]
    task: str
    done: int
    total: int
    message: str
    """What came of it, or why it failed."""
    download: str | None
    """The name of the file at jobs/ID/download."""
    saved: str | None = None
    """The full path of what it wrote in place of a download."""


class _Cancelled(BaseException):
    """Not an Exception, so that no stage takes it for a fault of its own."""


class StudioJob:
    def __init__(self, title: str, game: str | None, work: Work, parent: Path) -> None:
        self.state = JobState(secrets.token_hex(8), game, title, "running", "", 0, 0, "", None)
        self.folder, self.file = parent / self.state.id, Path()
        self._cancelled = threading.Event()
        self.thread = threading.Thread(target=self._run, args=[work], daemon=True)

    def cancel(self) -> None:
        self._cancelled.set()

    def _progress(self, task: str, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise _Cancelled
        self.state = replace(self.state, task=task, done=done, total=total)

    def _run(self, work: Work) -> None:
        try:
            (self.folder / "work").mkdir(parents=True)
            file, message, saved = work(self.folder / "work", self._progress)
            if file and file.is_dir():
                file = Path(shutil.make_archive(str(self.folder / file.name), "zip", file))
            self.file, name = file or Path(), file.name if file else None
            result = {"message": message, "download": name, "saved": saved and str(saved)}
            self.state = replace(self.state, status="done", **result)
        except _Cancelled:
            self.state = replace(self.state, status="cancelled")
        except CardgenError as error:
            self.state = replace(self.state, status="failed", message=error_words(error))
        except Exception:
            logging.getLogger("cardgen").exception("The job '%s' failed.", self.state.title)
            self.state = replace(self.state, status="failed", message=BUG)


class Jobs:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self._jobs: dict[str, StudioJob] = {}

    def start(self, title: str, work: Work, game: str | None = None) -> JobState:
        job = StudioJob(title, game, work, self._folder)
        with self._lock:
            ended = [each for each in self._jobs.values() if each.state.status != "running"]
            for old in ended[:-_MOST_KEPT]:
                shutil.rmtree(self._jobs.pop(old.state.id).folder, ignore_errors=True)
            self._jobs[job.state.id] = job
            job.thread.start()
        return job.state

    def get(self, id: str) -> StudioJob:
        if job := self._jobs.get(id):
            return job
        raise NotFound("That work is no longer kept. Start it again.")

    def all(self) -> list[StudioJob]:
        return list(self._jobs.values())

    def close(self) -> None:
        for job in self.all():
            job.cancel()
        for job in self.all():
            job.thread.join(5)
