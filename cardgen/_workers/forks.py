"""Helpers that are copies of this process, and so start at once with all that it has loaded."""

import fcntl
import gc
import os
import pickle
import select
import signal
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from typing import IO, Any, NoReturn, Self

from cardgen._workers.serving import packed_results, results_of

_PIPE_BYTES = 2**20  # So that a fork need not wait for its answer to be read.


class Forks:
    """Leaving its `with` block ends them. Whatever they fail at is done again here."""

    def __init__(
        self, function: Callable[[Any], Any], chunks: Sequence[Sequence[Any]], count: int
    ) -> None:
        self._function, self._chunks, self._count = function, chunks, count
        self._results: dict[int, list[Any] | None] = {}
        self._answers: dict[int, IO[bytes]] = {}
        """By the id of each fork that still runs."""
        self._counter: int | None = None
        """A file whose position, which all the processes share, is the next chunk's number."""

    def __enter__(self) -> Self:
        with suppress(OSError):
            self._counter = os.open(__file__, os.O_RDONLY)  # Any will do, as none of it is read.
            for _ in range(self._count):
                self._fork()
        return self

    def __exit__(self, *_: object) -> None:
        for pid in list(self._answers):
            self._end(pid)
        if self._counter is not None:
            os.close(self._counter)

    @property
    def has_answer(self) -> bool:
        self._listen(0)
        return bool(self._results) or not self._answers

    def helped(self) -> Iterator[Any]:
        for number, chunk in enumerate(self._chunks):
            while number not in self._results and self._answers:
                if not (self._listen(0) or self._work_here()):
                    self._listen(None)
            results = self._results.pop(number, None)
            yield from map(self._function, chunk) if results is None else results

    def _take_chunk(self) -> int | None:
        assert self._counter is not None
        number = os.lseek(self._counter, 1, os.SEEK_CUR) - 1
        return number if number < len(self._chunks) else None

    def _work_here(self) -> bool:
        if (number := self._take_chunk()) is None:
            return False
        self._results[number] = None
        with suppress(Exception):  # It is raised again in its turn.
            self._results[number] = results_of(self._function, self._chunks[number])
        return True

    def _listen(self, timeout: float | None) -> bool:
        pipes, owners = select.poll(), {}
        for pid, pipe in self._answers.items():
            pipes.register(pipe, select.POLLIN)
            owners[pipe.fileno()] = pid
        ready = [owners[descriptor] for descriptor, _ in pipes.poll(timeout)]
        for pid in ready:
            try:  # A long answer is read while it is still being written.
                self._results.update(pickle.load(self._answers[pid]))
            except Exception:
                self._end(pid)
        return bool(ready)

    def _end(self, pid: int) -> None:
        self._answers.pop(pid).close()
        with suppress(ChildProcessError, ProcessLookupError):
            if not os.waitpid(pid, os.WNOHANG)[0]:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)

    def _fork(self) -> None:
        with ExitStack() as undo, warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # About idle workers' timers.
            # A fork must not run this process's handlers. It stays deaf to Ctrl-C.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            reading, writing = os.pipe()
            undo.callback(os.close, reading)
            undo.callback(os.close, writing)
            with suppress(OSError):
                fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            if not (pid := os.fork()):
                self._serve(reading, writing)
            self._answers[pid] = open(os.dup(reading), "rb")  # noqa: PTH123, SIM115

    def _serve(self, reading: int, writing: int) -> NoReturn:
        """It must never return into the caller's code, nor flush what the caller has written."""
        try:
            gc.freeze()  # A collection would make it copy every page that it shares.
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
            outbox = open(writing, "wb")  # noqa: SIM115
            for descriptor in (reading, *(pipe.fileno() for pipe in self._answers.values())):
                os.close(descriptor)
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            while (number := self._take_chunk()) is not None:
                results = packed_results(self._function, self._chunks[number])
                pickle.dump({number: results}, outbox)
                outbox.flush()
        finally:
            os._exit(0)
