"""A finding's words for someone who is in the studio, and reads no files."""

import os
import re
from functools import lru_cache
from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._core.source import Location, display_path
from cardgen._files.textfile import read_text
from cardgen._model.game import Deck

_LONGEST_TAG = 20
"""In lines."""
_BEFORE_THE_TAG = re.compile(r"\A[^<]*(?:<card[^<]*)?")
_ID = re.compile(r'<[^<>]*?\sid="([^"{]+)"')
_FILLING = re.compile(r'<(?:[^<>]*?\s(?:src|name)="|[^<>]*>\s*)\{\{\s*card\.(\w+)')


def from_the_folder(words: str, folder: Path) -> str:
    """With the game's files named from its folder, wherever the studio was started."""
    return re.sub(rf"(?<= ){re.escape(display_path(folder) + os.sep)}", "", words)


def layer_name(element: Location, deck: Deck | None) -> str | None:
    """As the list of layers has it: its id, or else the heading of the column that fills it."""
    try:
        source = _source_from(element, element.file.stat().st_mtime_ns)
    except (OSError, Problem):
        return None
    if named := _ID.match(source):
        return named[1]
    filled = _FILLING.match(source)
    return deck.labels.get(filled[1]) if deck and filled else None


@lru_cache(256)
def _source_from(element: Location, _version: int) -> str:
    lines = read_text(element.file).split("\n")[(element.line or 1) - 1 :]
    # A place has no column, so of two texts on one line neither is named.
    if not lines or lines[0].count("<text") + lines[0].count("<image") > 1:
        return ""
    return _BEFORE_THE_TAG.sub("", "\n".join(lines[:_LONGEST_TAG]))
