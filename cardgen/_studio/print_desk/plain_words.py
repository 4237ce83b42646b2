"""What the engine says to someone at a command line, as it is said to someone in the studio."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from cardgen._core.findings import CardgenError, GameError, OptionError
from cardgen._core.wording import studio_words
from cardgen._studio.messages import error_words

_FLAG = re.compile(r"(?<![\w-])--([a-z][a-z-]+)")


def plainly(said: str | CardgenError) -> str:
    """A flag that is left in the studio's wording is named as its field in the form is."""
    words = studio_words(said) if isinstance(said, str) else error_words(said)
    return _FLAG.sub(lambda flag: f"“{flag[1].replace('-', ' ')}”", words)


@contextmanager
def in_plain_words() -> Iterator[None]:
    try:
        yield
    except GameError as error:
        first = next(each for each in error.findings if each.severity == "error")
        place = f" in {first.location.file.name}" if first.location else ""
        words = f"There is an error{place}: " + first.message + ". " + (first.hint or "")
        raise OptionError(plainly(words).strip()) from None
    except CardgenError as error:
        raise OptionError(plainly(error)) from None
