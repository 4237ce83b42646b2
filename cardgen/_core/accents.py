"""É is one character or two, as the program that saved a file pleases. cardgen reads it as one."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Literal

_DECOMPOSED_FILES: ContextVar[Collection[Path] | None] = ContextVar("decomposed", default=None)
# Unicode would also replace these old forms of Chinese characters, which names are written in.
_ALL_BUT_OLD_FORMS = "[^\uf900-\ufaff\U0002f800-\U0002fa1f]+"


def composed(text: str) -> str:
    return _in_form("NFC", text)


def as_read(text: str, file: Path) -> str:
    """A text of a data file."""
    if text.isascii():
        return text
    if (decomposed := _DECOMPOSED_FILES.get()) is None:
        return composed(text)
    return _in_form("NFD", text) if file in decomposed else text


@contextmanager
def uncomposed(decomposed: Collection[Path]) -> Iterator[None]:
    """Meanwhile files are read as they are spelt, and these as if they were saved decomposed."""
    token = _DECOMPOSED_FILES.set(decomposed)
    try:
        yield
    finally:
        _DECOMPOSED_FILES.reset(token)


def _in_form(form: Literal["NFC", "NFD"], text: str) -> str:
    if unicodedata.is_normalized(form, text):
        return text
    return re.sub(_ALL_BUT_OLD_FORMS, lambda run: unicodedata.normalize(form, run[0]), text)
