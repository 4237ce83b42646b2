"""Worker processes.

They are fresh interpreters, as on Windows and macOS. Unlike multiprocessing's, they do not import
the caller's script again, so a program that uses cardgen needs no `__main__` guard.
"""

import atexit
import os
import signal
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import ExitStack, suppress

from cardgen._workers.serving import IDLE_TIMER, read_message, write_message

_IDLE_SECONDS = 3.0
_PIPE_BUFFER = 2**16  # A thread that reads a pipe waits for its turn after every read.
# Ctrl-C is for the parent, which ends its workers.
_START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[2:]; "
    "from cardgen._workers.serving import serve; serve(sys.argv[1])"
)
# Each image needs a few large buffers. These keep them for the next, where the system would
# otherwise take them back and hand them out again, page by page.
_KEEP_MEMORY = {
    "PILLOW_BLOCKS_MAX": "4",
    "MALLOC_MMAP_THRESHOLD_": str(2**25),
    "MALLOC_TRIM_THRESHOLD_": str(2**26),
}

# By process, because a forked one must not talk to its parent's workers.
_living: defaultdict[int, set["Worker"]] = defaultdict(set)
_idle: defaultdict[int, dict["Worker", threading.Timer]] = defaultdict(dict)


def environment() -> dict[str, str]:
    return {**os.environ, **_KEEP_MEMORY}


class Worker:
    def __init__(self, module: str) -> None:
        self._modules = {module}
        with ExitStack() as undo:
            # Either way, it is deaf to Ctrl-C while Python starts, and so prints no traceback.
            if sys.platform == "win32":
                flags = subprocess.CREATE_NEW_PROCESS_GROUP
            else:
                flags, mask = 0, signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            # -P keeps the working folder, which may be a downloaded game, off the import path.
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, module, *sys.path],
                bufsize=_PIPE_BUFFER,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment(),
                creationflags=flags,
            )
            _living[os.getpid()].add(self)

    @staticmethod
    def borrow(module: str) -> "Worker":
        """An idle worker, at best one that has the module, or else a new one that imports it."""
        idle = _idle[os.getpid()]
        for worker in sorted(idle.copy(), key=lambda each: module not in each._modules):
            if timer := idle.pop(worker, None):
                timer.cancel()
                if worker.process.poll() is None:
                    worker._modules.add(module)
                    return worker
                worker.stop()
        return Worker(module)

    @staticmethod
    def is_ready(module: str) -> bool:
        return any(module in worker._modules for worker in _idle[os.getpid()].copy())

    @staticmethod
    def stop_idle() -> None:
        for worker in list(_idle[os.getpid()]):
            worker._retire()

    def give_back(self) -> None:
        timer = _idle[os.getpid()][self] = threading.Timer(_IDLE_SECONDS, self._retire)
        timer.name, timer.daemon = IDLE_TIMER, True
        timer.start()

    def send(self, message: bytes) -> None:
        assert self.process.stdin
        write_message(self.process.stdin, message)

    def ask(self, message: bytes) -> bytes:
        """The answer is empty if the worker has died."""
        assert self.process.stdout
        self.send(message)
        return read_message(self.process.stdout)

    def stop(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:
            pass  # Leaving closes its pipes and waits for it.
        _living[os.getpid()].discard(self)

    def _retire(self) -> None:
        if timer := _idle[os.getpid()].pop(self, None):
            timer.cancel()
            self.stop()


@atexit.register
def _stop_all() -> None:
    for worker in list(_living[os.getpid()]):
        worker.stop()
