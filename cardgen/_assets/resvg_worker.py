"""resvg in a process of its own: nothing else can stop it once it has started on a drawing."""

import atexit
import faulthandler
import os
import pickle
import signal
import sys
import threading
from collections import defaultdict
from typing import Any

from cardgen._workers.processes import Worker, start_worker, stop_workers

_idle: defaultdict[int, list[Worker]] = defaultdict(list)
"""By process, because a forked one must not talk to its parent's workers."""


def draw(options: dict[str, Any], seconds: float) -> bytes | str | None:
    """A PNG, or resvg's complaint, or None if it ran out of time or memory."""
    worker, answers, done = _worker(), [], threading.Event()

    def ask() -> None:
        assert worker.stdin and worker.stdout
        try:
            pickle.dump((options, seconds), worker.stdin)
            worker.stdin.flush()
            answers.append(pickle.load(worker.stdout))
        except (EOFError, OSError, pickle.UnpicklingError):
            pass  # The worker has ended, and the lack of an answer says so.
        finally:
            done.set()

    threading.Thread(target=ask, daemon=True).start()
    try:
        while not done.wait(0.2):
            pass  # The time-out lets Windows notice Ctrl-C.
    finally:
        if answers:
            _idle[os.getpid()].append(worker)
        else:
            stop_workers([worker], done.wait)
    return answers[0] if answers else None


def serve() -> None:
    # The parent may be waiting on a thread that Ctrl-C does not reach.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    import resvg_py

    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        options, seconds = pickle.load(sys.stdin.buffer)
        # This timer needs no turn of the interpreter, and works even if the parent has died.
        faulthandler.dump_traceback_later(seconds, exit=True)
        try:
            answer: bytes | str = resvg_py.svg_to_bytes(**options)
        except ValueError as error:
            answer = str(error)
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _worker() -> Worker:
    try:
        while (worker := _idle[os.getpid()].pop()).poll() is not None:
            stop_workers([worker], lambda: None)
    except IndexError:
        return start_worker(serve, quiet=True)
    return worker


@atexit.register
def _stop_idle() -> None:
    stop_workers(_idle.pop(os.getpid(), []), lambda: None)
