"""The studio itself, and its jobs."""

from cardgen._server.protocol import call
from cardgen._studio.jobs import JobState
from cardgen._studio.messages import Message, Nothing
from cardgen._studio.studio import Studio
from cardgen._studio.uploads import LARGEST_UPLOAD


class StudioInfo(Message, frozen=True):
    first: str | None
    """The id of the game that was named on the command line."""
    largest_upload: int
    """In bytes."""
    warning: str | None


@call("studio.info")
def info(studio: Studio, request: Nothing) -> StudioInfo:
    first = studio.first if studio.first in studio.games else None
    return StudioInfo(first, LARGEST_UPLOAD, studio.warning)


@call("studio.quit")
def quit_studio(studio: Studio, request: Nothing) -> Nothing:
    studio.quitting.set()
    return Nothing()


class JobRequest(Message, frozen=True):
    job: str


class JobList(Message, frozen=True):
    jobs: list[JobState]


@call("job.state")
def job_state(studio: Studio, request: JobRequest) -> JobState:
    return studio.jobs.get(request.job).state


@call("job.cancel")
def cancel_job(studio: Studio, request: JobRequest) -> Nothing:
    studio.jobs.get(request.job).cancel()
    return Nothing()


@call("job.list")
def list_jobs(studio: Studio, request: Nothing) -> JobList:
    return JobList([job.state for job in studio.jobs.all()])
