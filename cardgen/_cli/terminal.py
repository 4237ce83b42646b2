"""Makes the process safe to print from and to name files in, however it was started."""

import codecs
import io
import os
import sys
import unicodedata
from typing import NoReturn

_PLAIN_SIGNS = {"→": "->", "←": "<-", "×": "x", "−": "-", "–": "-", "≤": "<=", "≥": ">="}


def leave_ascii_locale() -> None:
    """Starts again in UTF-8 mode, as Python cannot otherwise open a file with an accent."""
    if sys.getfilesystemencoding() == "ascii" and os.name == "posix" and sys.executable:
        os.environ["PYTHONUTF8"] = "1"  # For the workers.
        if "utf8" not in sys._xoptions:  # Or `-X utf8=0` would have it start again for ever.
            os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def guard_output() -> None:
    codecs.register_error("plainer", _plainer)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # It was closed before the start.
            setattr(sys, name, _Output(io.FileIO(os.devnull, "w"), "utf-8", "replace"))
        elif isinstance(stream, io.TextIOWrapper):
            setattr(sys, name, _Output(stream.buffer, stream.encoding, "plainer", None, True))


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """A legacy console, or a file that Windows redirects to, lacks most characters."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAIN_SIGNS.get(character, plain or "?"), error.start + 1


class _Output(io.TextIOWrapper):
    """Ends the run in plain words if what it is given has nowhere to go."""

    def write(self, text: str) -> int:
        try:
            return super().write(text)
        except OSError as error:
            self._give_up(error)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> NoReturn:
        # What is still in the buffer would fail once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
        # A reader such as `head` closes the pipe on purpose.
        if self is sys.stdout and not isinstance(error, BrokenPipeError):
            sys.stderr.write(
                f"Error: Cannot write to standard output: {error.strerror}. "
                "Check the disk's space, or send the output elsewhere.\n"
            )
        raise SystemExit(1)
